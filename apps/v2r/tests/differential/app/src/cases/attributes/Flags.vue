<template>
  <p>{{ [on, off, text, either, list, size] }}</p>
</template>
<script>
const shared = { on: Boolean, size: { type: Number, default: 3 } }
export default { props: { ...shared, off: Boolean, text: String, either: [String, Boolean], list: { default: () => [1] } } }
</script>

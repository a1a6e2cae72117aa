<template functional>
  <p :class="{ wide: props.wide }" v-on="listeners">{{ props.text }}<slot name="after" /></p>
</template>

<script>
export default { props: { text: String, wide: Boolean } }
</script>

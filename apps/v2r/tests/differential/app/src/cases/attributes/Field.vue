<template>
  <label class="field">{{ label }} {{ Object.keys($attrs).sort() }} {{ Object.keys($listeners).sort() }}<input v-bind="$attrs" v-on="$listeners" /></label>
</template>
<script>
export default { inheritAttrs: false, props: ['label'] }
</script>

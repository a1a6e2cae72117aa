<template>
  <label><input v-bind="$attrs" v-on="$listeners" /></label>
</template>

<script>
export default {
  inheritAttrs: false
}
</script>

<template>
  <div>
    <acme-button ref="button" />
  </div>
</template>

<script>
export default {
  mounted() {
    this.$refs.button.shake()
  }
}
</script>

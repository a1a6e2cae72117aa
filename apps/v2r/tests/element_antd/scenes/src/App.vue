<template>
  <div id="app"><router-view ref="scene" /></div>
</template>

<script>
export default {
  mounted() {
    window.scene = () => this.$refs.scene
  }
}
</script>

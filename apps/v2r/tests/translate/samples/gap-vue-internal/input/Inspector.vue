<template>
  <div>
    <p>Text</p>
  </div>
</template>

<script>
export default {
  mounted() {
    console.log(this._watcher)
  }
}
</script>

<template>
  <p v-if="turn === 0" class="own">p</p>
  <Inner v-else-if="turn === 1" />
  <b v-else-if="turn === 2">b</b>
</template>
<script>
const Inner = { data: () => ({ on: true }), template: '<button v-if="on" @click="on = false">inner</button><i v-else>off</i>' }
export default { components: { Inner }, props: ['turn'] }
</script>
<style scoped>
button {
  color: rgb(9, 9, 9);
}
</style>

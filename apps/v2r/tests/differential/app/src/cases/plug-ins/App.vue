<template>
  <div id="app">
    <button @click="$toast('saved').$on('close', $log)">toast</button>
    <button @click="$banner('hello')">banner</button>
    <button @click="$banner('again')">banner again</button>
    <button @click="$root.visits++">{{ $root.visits }} {{ pageName }} {{ 'x' | shout('!') }}</button>
    <stamp />
  </div>
</template>
<script>
export default {
  title: 'Home',
  created() {
    this.$banner('welcome')
  },
}
</script>

<template>
  <div>
    <Map :children="[1]" slots="s" class-name="c" class="real" default="d" :on-done="note" @delete="note">slot</Map>
    <p v-for="(vm, key) in { ref: 1, key: 2 }" :key="key">{{ vm }} {{ key }} {{ display }} {{ each }}</p>
  </div>
</template>
<script>
import Map from './Map.vue'
export default { components: { Map }, data: () => ({ display: 'd', each: 'e' }), methods: { note: text => console.log(text) } }
</script>

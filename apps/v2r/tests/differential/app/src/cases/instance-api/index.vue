<template>
  <div><Child v-if="size < 4" :size.sync="size" @done="note(arguments[1], $event)" @camelEvent.once="note('camel')" /><button @click="size++">grow</button></div>
</template>
<script>
import Child from './Child.vue'
export default { components: { Child }, data: () => ({ size: 1 }), methods: { note: (...values) => console.log(values) } }
</script>

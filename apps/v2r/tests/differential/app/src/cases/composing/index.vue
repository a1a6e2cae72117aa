<template>
  <div>
    <input id="name" v-model.trim="name" @input="inputs++" />
    <button id="redraw" @click="redraws++">{{ name }} {{ inputs }} {{ redraws }}</button>
  </div>
</template>
<script>
export default { data: () => ({ name: '', inputs: 0, redraws: 0 }), watch: { name: now => console.log(now) } }
</script>

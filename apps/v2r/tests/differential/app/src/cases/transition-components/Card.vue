<template>
  <p v-if="!gone" class="card"><button @click="gone = true">{{ label }}</button></p>
</template>
<script>
export default { props: ['label'], data: () => ({ gone: false }), destroyed: () => console.log('destroyed') }
</script>

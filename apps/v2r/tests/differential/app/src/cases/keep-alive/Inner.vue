<template>
  <button @click="count++">{{ count }}</button>
</template>
<script>
export default { data: () => ({ count: 0 }), activated: () => console.log('inner activated'), deactivated: () => console.log('inner deactivated') }
</script>

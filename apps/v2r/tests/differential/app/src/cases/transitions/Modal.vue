<template>
  <transition name="fade"><div class="modal">modal</div></transition>
</template>
<script>
export default { destroyed: () => console.log('modal destroyed') }
</script>

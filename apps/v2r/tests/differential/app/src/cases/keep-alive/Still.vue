<template>
  <p><input /></p>
</template>
<script>
export default { name: 'Still' }
</script>

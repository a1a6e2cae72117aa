<template><p>Fine</p></template>

<script>
export default {
  data( {
}
</script>

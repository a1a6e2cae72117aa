<template>
  <p>Text</p>
</template>

<script>
export default {
  inject: window.sharedKeys
}
</script>

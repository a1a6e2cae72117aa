<template>
  <div>
    <p>Text</p>
  </div>
</template>

<script>
export default {
  ...window.sharedOptions
}
</script>

<template>
  <p class="note"><a>Note</a></p>
</template>

<style scoped>
.note a:hover {
  color: red;
}
</style>

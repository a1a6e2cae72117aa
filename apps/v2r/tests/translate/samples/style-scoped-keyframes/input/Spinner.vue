<template>
  <i class="spinner"></i>
</template>

<style scoped>
.spinner {
  animation: spin 1s infinite;
}
@keyframes spin {
  to {
    rotate: 360deg;
  }
}
</style>

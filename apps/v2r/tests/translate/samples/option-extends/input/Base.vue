<template>
  <p>{{ label }}</p>
</template>

<script>
export default {
  data: () => ({ label: 'Base' })
}
</script>

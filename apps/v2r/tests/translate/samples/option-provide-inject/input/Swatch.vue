<template>
  <p>{{ color }}</p>
</template>

<script>
export default {
  inject: { color: { default: 'gray' } }
}
</script>

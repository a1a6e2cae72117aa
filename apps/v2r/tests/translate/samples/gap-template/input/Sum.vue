<template>
  <div>
    <input v-model="count + 1" />
  </div>
</template>

<script>
export default {
  data: () => ({ count: 0 })
}
</script>

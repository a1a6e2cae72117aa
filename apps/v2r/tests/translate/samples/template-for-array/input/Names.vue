<template>
  <div>
    <p v-for="(name, index) in names" :key="name">{{ index }}: {{ name }}</p>
  </div>
</template>

<script>
export default {
  data: () => ({ names: ['Ada', 'Grace'] })
}
</script>

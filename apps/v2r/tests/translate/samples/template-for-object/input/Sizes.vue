<template>
  <div>
    <p v-for="(value, name, index) in sizes" :key="name">{{ index }} {{ name }} {{ value }}</p>
  </div>
</template>

<script>
export default {
  data: () => ({ sizes: { small: 1, large: 2 } })
}
</script>

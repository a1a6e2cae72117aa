<template>
  <div>
    <select v-model="unit">
      <option value="kg">Kilograms</option>
      <option value="lb">Pounds</option>
    </select>
  </div>
</template>

<script>
export default {
  data: () => ({ unit: 'kg' })
}
</script>

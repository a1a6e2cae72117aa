<template>
  <div>
    <input v-model.number="quantity" />
    <textarea v-model.lazy="note"></textarea>
  </div>
</template>

<script>
export default {
  data: () => ({ quantity: 1, note: '' })
}
</script>

<template>
  <el-input v-model.number="amount" placeholder="Amount" />
</template>

<script>
export default {
  data: () => ({ amount: 1 })
}
</script>

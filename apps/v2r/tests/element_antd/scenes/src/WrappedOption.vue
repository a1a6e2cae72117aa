<template>
  <el-option :value="item.id" :label="item.name" :disabled="item.off" />
</template>

<script>
export default { props: ['item'] }
</script>

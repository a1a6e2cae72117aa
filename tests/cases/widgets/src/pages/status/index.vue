<template>
  <div>
    <el-steps :active="step" finish-status="success">
      <el-step title="Ordered" />
      <el-step title="Paid" />
      <el-step title="Shipped" />
    </el-steps>
    <el-progress :percentage="step * 25 + 10" />
    <el-progress :percentage="70" status="exception" :show-text="false" />
    <el-tag v-if="step > 1" type="success">Settled</el-tag>
    <el-tag v-else type="danger">Open</el-tag>
    <el-badge :value="4" type="warning" class="mail"><el-link type="danger">Complaints</el-link></el-badge>
    <el-rate :value="2" disabled />
    <el-button :disabled="step >= 3" @click="step += 1">Advance</el-button>
  </div>
</template>

<script>
export default {
  data: () => ({ step: 1 }),
}
</script>

<style scoped>
.mail { margin: 20px; }
</style>

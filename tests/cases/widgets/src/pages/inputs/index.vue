<template>
  <el-form :model="form" label-width="100px" class="settings">
    <el-form-item label="Volume"><el-slider v-model="form.volume" :step="5" /></el-form-item>
    <el-form-item label="Score"><el-rate v-model="form.score" /></el-form-item>
    <el-form-item label="Seats"><el-input-number v-model="form.seats" :step="2" /></el-form-item>
    <el-form-item label="Accent"><el-color-picker v-model="form.accent" /></el-form-item>
    <el-form-item label="Plan">
      <el-select v-model="form.plan" clearable>
        <el-option label="Free" value="free" />
        <el-option label="Team" value="team" />
      </el-select>
    </el-form-item>
    <el-form-item label="Active"><el-switch v-model="form.active" /></el-form-item>
    <el-form-item><el-button type="primary" @click="apply">Apply</el-button></el-form-item>
    <pre>{{ applied }}</pre>
  </el-form>
</template>

<script>
export default {
  data: () => ({ form: { volume: 30, score: 2, seats: 4, accent: '#FF8800', plan: 'free', active: true }, applied: '' }),
  methods: {
    apply() {
      this.applied = JSON.stringify(this.form)
    },
  },
}
</script>

<style scoped>
.settings { width: 600px; }
</style>

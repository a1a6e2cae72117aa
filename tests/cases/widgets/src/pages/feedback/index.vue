<template>
  <div class="feedback">
    <el-alert v-if="failed" type="error" title="The last sync failed" show-icon @close="failed = false" />
    <el-alert type="warning" title="Maintenance on Sunday" :closable="false" />
    <el-tooltip content="Writes all drafts"><el-button type="primary" @click="save">Save</el-button></el-tooltip>
    <el-tooltip content="Removes all drafts for good"><el-button type="danger" @click="purge">Purge</el-button></el-tooltip>
    <el-button type="warning" @click="sync">Sync</el-button>
    <el-popover trigger="hover" content="Drafts are kept for 30 days"><span slot="reference" class="hint">Retention</span></el-popover>
    <p>{{ drafts }} drafts</p>
  </div>
</template>

<script>
export default {
  data: () => ({ drafts: 3, failed: false }),
  methods: {
    save() {
      this.$message.success(`Saved ${this.drafts} drafts`)
    },
    async purge() {
      try {
        await this.$confirm('Remove all drafts?', 'Purge', { type: 'warning' })
      } catch {
        return this.$message({ type: 'warning', message: 'Nothing was removed' })
      }
      this.drafts = 0
    },
    sync() {
      this.failed = true
      this.$notify.error({ title: 'Sync', message: 'The server is away' })
    },
  },
}
</script>

<style scoped>
.hint { margin-left: 12px; color: #8a5a00; }
</style>

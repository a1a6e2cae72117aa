<template>
  <div>
    <el-container>
      <el-header>Top</el-header>
      <el-container><el-aside width="100px" id="aside">Side</el-aside><el-main>Middle</el-main></el-container>
      <el-footer>Bottom</el-footer>
    </el-container>
    <el-row :gutter="20" style="width: 600px">
      <el-col :span="6"><p id="quarter">Quarter</p></el-col>
      <el-col :xs="24" :sm="12" :offset="3"><p id="half">Half</p></el-col>
    </el-row>
    <el-card><span slot="header">Card</span>Body</el-card>
    <el-divider content-position="left">Part</el-divider>
    <el-badge :value="count" :max="99">Mail</el-badge>
    <el-progress :percentage="count / 2" :format="share => share + ' of 100'" />
    <el-steps :active="step" finish-status="success"><el-step v-for="n in 3" :key="n" :title="'Step ' + n" description="Do it" /></el-steps>
    <el-timeline><el-timeline-item v-for="e in events" :key="e" :timestamp="'at ' + e" placement="top">{{ e }}</el-timeline-item></el-timeline>
    <el-descriptions title="Facts" border>
      <el-descriptions-item v-if="step" label="Step">{{ step }}</el-descriptions-item>
      <el-descriptions-item><template slot="label">Count</template>{{ count }}</el-descriptions-item>
    </el-descriptions>
    <el-breadcrumb><el-breadcrumb-item :to="{ query: { from: 'crumb' } }">Home</el-breadcrumb-item><el-breadcrumb-item>{{ $route.query.from }}</el-breadcrumb-item></el-breadcrumb>
    <el-empty /><el-result icon="success" title="Done" sub-title="All of it"><template slot="extra">More</template></el-result>
    <el-skeleton :loading="!step"><template slot="template"><el-skeleton-item /></template><p>Loaded</p></el-skeleton>
    <el-statistic :value="count * 1000.5" group-separator="," :precision="2" title="Sum" suffix="€" />
    <el-avatar>AB</el-avatar><el-spinner />
    <el-image src="data:," style="width: 80px; height: 40px" @error="$log('no image')" />
    <el-collapse-transition><p v-show="step">Shown later</p></el-collapse-transition>
  </div>
</template>

<script>
export default {
  data: () => ({
    count: 8, step: 0, events: ['one', 'two']
  })
}
</script>

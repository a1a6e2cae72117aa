<template>
  <div>
    <el-tabs v-model="name" :before-leave="to => to !== 'barred'" @tab-click="$log('click', $event.name, $event.index, $event.label)" @tab-remove="names.splice(names.indexOf($event), 1)">
      <el-tab-pane v-for="one in names" :key="one" :name="one" :label="'Tab ' + one" :closable="one === 'b'">Pane {{ one }}</el-tab-pane>
      <el-tab-pane name="late" lazy><span slot="label">Late</span><p ref="late">Made late</p></el-tab-pane>
    </el-tabs>
    <el-tabs v-model="unnamed" type="card"><el-tab-pane label="First">1</el-tab-pane><el-tab-pane label="Second">2</el-tab-pane></el-tabs>
    <el-collapse v-model="open" accordion @change="$log('collapse', $event)">
      <el-collapse-item title="Upper" name="u">Up there</el-collapse-item><el-collapse-item title="Lower" name="l">Down here</el-collapse-item>
    </el-collapse>
    <el-carousel ref="carousel" :autoplay="false" height="60px" @change="(now, was) => $log('slide', now, was)">
      <el-carousel-item v-for="n in 3" :key="n" :name="'s' + n">Slide {{ n }}</el-carousel-item>
    </el-carousel>
  </div>
</template>

<script>
export default {
  data: () => ({
    name: 'a', names: ['a', 'b', 'barred'], unnamed: '', open: 'u'
  })
}
</script>

<template>
  <div>
    <el-tabs v-model="current" closable @tab-remove="removeTab">
      <el-tab-pane v-for="name in names" :key="name" :name="name" :label="name"><p class="pane">About {{ name }}</p></el-tab-pane>
    </el-tabs>
    <el-carousel :autoplay="false" height="80px" @change="slide = $event">
      <el-carousel-item v-for="offer in ['Spring sale', 'Free delivery']" :key="offer"><h3>{{ offer }}</h3></el-carousel-item>
    </el-carousel>
    <p>Slide {{ slide + 1 }}</p>
  </div>
</template>

<script>
export default {
  data: () => ({ current: 'Mail', names: ['Mail', 'Files', 'People'], slide: 0 }),
  methods: {
    removeTab(name) {
      this.names = this.names.filter((other) => other !== name)
    },
  },
}
</script>

<style scoped>
.pane { padding: 8px; border-left: 3px solid #409eff; }
</style>

<template>
  <div>
    <ul id="list" v-infinite-scroll="more" :infinite-scroll-disabled="count >= 6" infinite-scroll-delay="0" style="height: 100px; overflow: auto">
      <li v-for="n in count" :key="n" style="height: 40px">Row {{ n }}</li>
    </ul>
    <el-scrollbar ref="bar" class="bar" style="height: 100px"><p style="height: 900px">Long</p></el-scrollbar>
    <el-backtop target=".bar .el-scrollbar__wrap" @click="$log('top')" />
  </div>
</template>

<script>
export default {
  data: () => ({
    count: 3
  }),
  methods: {
    more() {
      this.count += 3
    }
  }
}
</script>

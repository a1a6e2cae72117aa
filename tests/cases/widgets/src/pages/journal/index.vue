<template>
  <div>
    <p>Returned {{ returns }} times</p>
    <p v-for="day in 12" :key="day" class="entry">Day {{ day }}</p>
    <el-backtop @click="returns += 1" />
  </div>
</template>

<script>
export default {
  data: () => ({ returns: 0 }),
}
</script>

<style scoped>
.entry { height: 120px; }
</style>

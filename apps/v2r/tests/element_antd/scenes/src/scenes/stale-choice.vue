<template>
  <div>
    <el-menu class="keyed" :default-active="active"><el-menu-item v-for="item in items" :key="item" :index="item">{{ item }}</el-menu-item></el-menu>
    <el-menu class="reused" :default-active="active"><el-menu-item v-for="(item, index) in items" :key="index" :index="item">{{ item }}</el-menu-item></el-menu>
    <el-radio-group value="admin" @input="$log('role', $event)"><el-radio-button label="admin" /><el-radio-button label="editor" /></el-radio-group>
  </div>
</template>

<script>
export default {
  data: () => ({ active: 'a', items: ['a'] })
}
</script>

<template>
  <div>
    <el-menu mode="horizontal" default-active="sales" class="bar" @select="section = $event">
      <a v-for="name in ['sales', 'stock', 'staff']" :key="name"><el-menu-item :index="name">{{ name }}</el-menu-item></a>
    </el-menu>
    <el-row :gutter="20" class="cards">
      <el-col v-for="card in cards" :key="card.title" :span="8">
        <el-card>
          <span slot="header">{{ card.title }}</span>
          <p class="figure">{{ card.value }}</p>
          <small>in {{ section }}</small>
        </el-card>
      </el-col>
    </el-row>
    <el-form inline class="filters">
      <el-form-item label="Name"><el-input v-model="name" placeholder="Any name" /></el-form-item>
      <el-form-item><el-button @click="name = ''">Reset</el-button></el-form-item>
    </el-form>
  </div>
</template>

<script>
export default {
  data: () => ({
    section: 'sales',
    name: '',
    cards: [
      { title: 'Orders', value: 120 },
      { title: 'Returns', value: 7 },
      { title: 'Visits', value: 950 },
    ],
  }),
}
</script>

<style scoped>
.bar { display: flex; height: 60px; overflow: hidden; }
.cards { margin-top: 16px; }
.figure { margin: 0; font-size: 28px; font-weight: bold; color: #1f6f43; }
.filters { padding: 16px; background: #f3f5f8; }
</style>

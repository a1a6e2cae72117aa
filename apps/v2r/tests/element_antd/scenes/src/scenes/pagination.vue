<template>
  <div>
    <el-pagination :total="total" :current-page.sync="page" :page-size.sync="size" :page-sizes="[10, 50]" layout="total, sizes, prev, pager, next, jumper"
      @current-change="$log('page', $event)" @size-change="$log('size', $event)" @next-click="$log('next', $event)" />
  </div>
</template>

<script>
export default {
  data: () => ({
    total: 200, page: 1, size: 10
  })
}
</script>

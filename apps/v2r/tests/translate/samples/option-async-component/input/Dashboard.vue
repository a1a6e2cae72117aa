<template>
  <div>
    <Chart />
  </div>
</template>

<script>
export default {
  components: { Chart: () => import('./Chart.vue') }
}
</script>

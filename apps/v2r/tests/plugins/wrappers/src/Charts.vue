<template>
  <div style="width: 400px">
    <Bar v-if="isShown" id="bar" ref="bar" class="chart" :data="sales" :options="options" :plugins="plugins" @click.native="pick" />
    <component :is="kind" v-for="kind in kinds" :key="kind" :data="points" :options="fixedOptions" :width="120" :height="90" />
    <button @click="sales.datasets[0].data.splice(1, 1, 9)">mutate</button>
    <button @click="sales = { labels: ['c', 'd', 'e'], datasets: [{ label: 'new', data: [1, 2, 3] }] }">replace</button>
    <button @click="options.scales.y.max = 20">mutate options</button>
    <button @click="options = { ...options, indexAxis: 'y' }">replace options</button>
    <button @click="isShown = !isShown">toggle</button>
    <button @click="isShown = !isShown">toggle</button>
  </div>
</template>
<script>
import { Chart, registerables } from 'chart.js'
import { Bar, Bubble, Doughnut, getElementAtEvent, Line, Pie, PolarArea, Radar, Scatter } from 'vue-chartjs'

Chart.register(...registerables)
window.countInstances = () => Object.keys(Chart.instances).length
export default {
  components: { Bar, Bubble, Doughnut, LineChart: Line, Pie, PolarArea, Radar, Scatter },
  data: () => ({
    isShown: true,
    kinds: ['Bubble', 'Doughnut', 'LineChart', 'Pie', 'PolarArea', 'Radar', 'Scatter'],
    sales: { labels: ['a', 'b', 'c'], datasets: [{ label: 'sales', data: [3, 10, 5] }] },
    points: { labels: [1, 2, 3], datasets: [{ data: [2, 4, 3], backgroundColor: 'teal' }] },
    options: { animation: false, events: [], scales: { y: { max: 10 } } },
    fixedOptions: { animation: false, responsive: false, events: [], plugins: { legend: { display: false } } },
    plugins: [{ id: 'frame', afterDraw: ({ ctx }) => ctx.strokeRect(1, 1, 20, 20) }],
  }),
  methods: {
    pick(event) {
      const { chart } = this.$refs.bar
      console.log(chart.config.type, getElementAtEvent(chart, event).map(({ index }) => index).join())
    },
  },
}
</script>

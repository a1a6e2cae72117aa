<template>
  <div>
    <div :style="{ width: `${width}px`, height: '200px' }">
      <v-chart
        v-if="isShown"
        id="plot"
        ref="plot"
        class="plot"
        :option="option"
        :theme="theme"
        :loading="isLoading"
        :loading-options="{ showSpinner: false, text: 'Wait' }"
        group="linked"
        autoresize
        @click="report('click', $event.name)"
        @zr:click="report('zr', $event.type)"
        @native:click="report('native', $event.type)"
        @legendselectchanged="report('legend', $event.name)"
      />
    </div>
    <v-chart ref="manual" manual-update :theme="theme" style="width: 200px; height: 200px" />
    <button @click="option.series[0].data.splice(0, 1, 8)">mutate</button>
    <button @click="$refs.plot.dispatchAction({ type: 'legendToggleSelect', name: 'sales' })">action</button>
    <button @click="option = createOption('line')">replace</button>
    <button @click="isLoading = !isLoading">loading</button>
    <button @click="isLoading = !isLoading">loading</button>
    <button @click="width = 500">resize</button>
    <button @click="theme = 'dark'">theme</button>
    <button @click="readChart">read</button>
    <button @click="isShown = !isShown">toggle</button>
    <button @click="isShown = !isShown">toggle</button>
  </div>
</template>
<script>
import { BarChart, LineChart } from 'echarts/charts'
import { GridComponent, LegendComponent } from 'echarts/components'
import { use } from 'echarts/core'
import { CanvasRenderer } from 'echarts/renderers'
import VChart, { THEME_KEY } from 'vue-echarts'

use([BarChart, LineChart, GridComponent, LegendComponent, CanvasRenderer])
const createOption = type => ({
  animation: false,
  legend: {},
  xAxis: { data: ['a', 'b', 'c'] },
  yAxis: {},
  series: [{ type, name: 'sales', data: [3, 10, 5], emphasis: { disabled: true } }],
})
export default {
  components: { VChart },
  provide: { [THEME_KEY]: { color: ['teal'] } },
  data: () => ({ option: createOption('bar'), theme: undefined, width: 400, isLoading: false, isShown: true }),
  mounted() {
    this.$refs.manual.setOption(createOption('line'))
    this.report('mounted', this.$refs.manual.getHeight())
  },
  methods: {
    createOption,
    readChart() {
      window.lastChart = this.$refs.plot.chart
      this.report(this.$refs.plot.getWidth(), window.lastChart.group)
    },
    report: (...values) => console.log(...values),
  },
}
</script>

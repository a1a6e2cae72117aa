/** Chart.js charts, on react-chartjs-2. A change anywhere in `data` or `options` updates the chart. */
import { forwardRef, useImperativeHandle, useRef } from 'react'
import * as ReactCharts from 'react-chartjs-2'
import { Model } from '../../runtime/model'
import { observer } from '../../runtime/observer'
import type { CommonProps } from '../../runtime/props'
import { markRaw, trackDeep } from '../../runtime/reactive'

/** Chart.js patches the methods of the arrays that it is given, so it must not get reactive ones. */
function cloneData(value: Untyped): Untyped {
  if (Array.isArray(value)) return value.map(cloneData)
  if (!value || ![Object.prototype, null].includes(Object.getPrototypeOf(value))) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, cloneData(item)]))
}

/** Its ref is the canvas, which react-chartjs-2 exposes only after it has drawn, too late for attributes. */
const Canvas = forwardRef(function Canvas({ component: Chart, chartRef, ...props }: CommonProps, ref) {
  const fallbackRef = useRef<HTMLParagraphElement>(null)
  useImperativeHandle(ref, () => fallbackRef.current?.parentElement, [])
  const noAttributes = { role: null, width: null, height: null }
  return <Chart {...noAttributes} {...props} ref={chartRef} fallbackContent={<p ref={fallbackRef} />} />
})

class ChartModel extends Model<Record<string, Untyped>> {
  static props = {
    data: undefined,
    options: () => ({}),
    plugins: () => [],
    datasetIdKey: 'label',
    updateMode: undefined,
  }

  /** The Chart.js instance. */
  chart: Untyped = null

  /** A new object after each change, which is how react-chartjs-2 detects one. */
  get chartData(): Untyped {
    const { data, options } = this.props
    trackDeep([data, options])
    return cloneData({ labels: data.labels, datasets: data.datasets })
  }

  setChart(chart: object | null): void {
    // In reactive state, the instance's own arrays would be observed.
    this.chart = chart && markRaw(chart)
  }
}

function createChart(component: unknown) {
  return observer(class extends ChartModel {}, (vm) => (
    <Canvas {...vm.props} component={component} data={vm.chartData} chartRef={vm.setChart} />
  ))
}

export const Bar = createChart(ReactCharts.Bar)
export const Bubble = createChart(ReactCharts.Bubble)
export const Doughnut = createChart(ReactCharts.Doughnut)
export const Line = createChart(ReactCharts.Line)
export const Pie = createChart(ReactCharts.Pie)
export const PolarArea = createChart(ReactCharts.PolarArea)
export const Radar = createChart(ReactCharts.Radar)
export const Scatter = createChart(ReactCharts.Scatter)

const acceptDomEvent = (getElements: Listener) => (chart: Untyped, nativeEvent: Untyped) =>
  getElements(chart, { nativeEvent })

export const getDatasetAtEvent = acceptDomEvent(ReactCharts.getDatasetAtEvent)
export const getElementAtEvent = acceptDomEvent(ReactCharts.getElementAtEvent)
export const getElementsAtEvent = acceptDomEvent(ReactCharts.getElementsAtEvent)

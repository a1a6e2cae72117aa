/** An ECharts chart. It exists when the parent's `mounted` hook runs, and follows every change in `option`. */
import { init, throttle } from 'echarts/core'
import { createElement } from 'react'
import { createListenersRef } from '../../runtime/events'
import { classNames } from '../../runtime/markup'
import { Model } from '../../runtime/model'
import { observer } from '../../runtime/observer'
import type { CommonProps } from '../../runtime/props'
import { markRaw } from '../../runtime/reactive'
import { inheritProps } from '../../runtime/root'
import { renderSlot } from '../../runtime/slots'
import './ECharts.css'

/** Keys under which an ancestor provides the defaults of the matching props. */
export const THEME_KEY = 'ecTheme'
export const INIT_OPTIONS_KEY = 'ecInitOptions'
export const UPDATE_OPTIONS_KEY = 'ecUpdateOptions'
export const LOADING_OPTIONS_KEY = 'ecLoadingOptions'

const DELEGATED_METHODS = `appendData clear containPixel convertFromPixel convertToPixel dispatchAction dispose
  getConnectedDataURL getDataURL getDom getHeight getOption getWidth isDisposed resize`.split(/\s+/)

/** The wrapper's tag, which the app's styles may select. */
const TAG_NAME = 'x-vue-echarts'

class ChartElement extends HTMLElement {
  handleRemoval?: () => void

  disconnectedCallback(): void {
    this.handleRemoval?.()
  }
}
if (!customElements.get(TAG_NAME)) customElements.define(TAG_NAME, ChartElement)

/** React 18 does not translate `className` for a custom element. */
const ChartContainer = observer(function ChartContainer({ className, ...props }: CommonProps) {
  const attributes = { class: classNames(['echarts', className]) }
  return inheritProps(props, createElement(TAG_NAME, attributes, renderSlot(props.children)))
})

class EChartsModel extends Model<Record<string, Untyped>> {
  static options = { name: 'echarts' }
  static flags = ['autoresize', 'loading', 'manualUpdate']
  static props = {
    option: undefined,
    theme: undefined,
    initOptions: undefined,
    updateOptions: undefined,
    loadingOptions: undefined,
    group: undefined,
    autoresize: false,
    loading: false,
    manualUpdate: false,
  };

  [method: string]: Untyped
  /** The ECharts instance. */
  chart: Untyped = undefined
  /** With `manualUpdate`, the last argument of `setOption`, for when a new theme replaces the instance. */
  declare manualOption?: object
  declare resizeObserver?: ResizeObserver

  get initArguments(): Untyped[] {
    const { theme, initOptions } = this.props
    return [theme || this.getProvided(THEME_KEY), initOptions || this.getProvided(INIT_OPTIONS_KEY)]
  }

  get resolvedUpdateOptions(): object {
    return this.props.updateOptions || this.getProvided(UPDATE_OPTIONS_KEY)
  }

  watch(): void {
    const applyOption = (option?: object, previous?: object) => {
      if (option && !this.props.manualUpdate)
        this.chart?.setOption(option, { notMerge: option !== previous, ...this.resolvedUpdateOptions })
    }
    this.$watch('option', applyOption, { deep: true })
    this.$watch('initArguments', this.createChart, { deep: true })
    this.$watch('group', (group: string) => group && this.chart && (this.chart.group = group))
    this.$watch(
      () =>
        this.chart && this.props.loading && { ...this.getProvided(LOADING_OPTIONS_KEY), ...this.props.loadingOptions },
      (options?: object) => (options ? this.chart.showLoading(options) : this.chart?.hideLoading()),
    )
    this.$watch(() => [this.chart, this.props.autoresize], this.observeSize)
  }

  mounted(): void {
    this.createChart()
  }

  beforeDestroy(): void {
    const { chart, $el: element } = this
    this.resizeObserver?.disconnect()
    // The chart stays visible until a leave transition has removed the element.
    if (element.isConnected) element.handleRemoval = () => chart?.dispose()
    else chart?.dispose()
  }

  /** A provided value may be a ref. */
  getProvided(key: string): Untyped {
    const provided = this.$inject(key)
    return (provided && typeof provided === 'object' && 'value' in provided ? provided.value : provided) || {}
  }

  setOption(option: object, updateOptions: object = {}): void {
    if (this.props.manualUpdate) this.manualOption = option
    this.chart?.setOption(option, updateOptions)
  }

  createChart(): void {
    this.chart?.dispose()
    const [theme, initOptions] = this.initArguments
    const chart: Untyped = (this.chart = markRaw(init(this.refs.inner, theme, initOptions)))
    if (this.props.group) chart.group = this.props.group
    // Listener names are in kebab case: `zr:click` is `zr-click`, and `dataZoom` is `data-zoom`.
    for (const name of Object.keys(this.$listeners)) {
      const target = name.startsWith('zr-') ? chart.getZr() : chart
      target.on(name.replace(/^zr-|-/g, ''), (...args: unknown[]) => this.$listeners[name]?.(...args))
    }
    const drawChart = () => {
      const option = this.manualOption ?? this.props.option
      if (chart.isDisposed()) return
      if (this.props.autoresize) chart.resize()
      if (option) chart.setOption(option, this.resolvedUpdateOptions)
    }
    // The parent's layout may still change in this tick.
    if (this.props.autoresize) this.$nextTick(drawChart)
    else drawChart()
  }

  observeSize(): void {
    const { chart, refs } = this
    this.resizeObserver?.disconnect()
    if (!chart || !this.props.autoresize) return
    const { throttle: delay = 100, onResize } = this.props.autoresize
    const resizeChart = () => {
      chart.resize()
      onResize?.()
    }
    const handleResize = delay ? throttle(resizeChart, delay) : resizeChart
    const measureSize = () => `${refs.inner.offsetWidth} ${refs.inner.offsetHeight}`
    let lastSize = measureSize()
    // An observer also reports the initial size, and resizing then would cut the first animation short.
    this.resizeObserver = new ResizeObserver(() => {
      if (measureSize() !== lastSize) handleResize()
      lastSize = measureSize()
    })
    this.resizeObserver.observe(refs.inner)
  }
}

for (const name of DELEGATED_METHODS) {
  EChartsModel.prototype[name] = function (this: EChartsModel, ...args: unknown[]) {
    if (!this.chart) throw new Error(`Cannot call ${name}: the chart is not mounted.`)
    return this.chart[name](...args)
  }
}

export const ECharts = observer(EChartsModel, (vm) => {
  const nativeListeners = Object.entries(vm.$listeners).filter(([name]) => name.startsWith('native-'))
  const handlers = Object.fromEntries(nativeListeners.map(([name, handler]) => [name.replace('native-', ''), handler]))
  return (
    <ChartContainer rootRef={createListenersRef(handlers)}>
      <div ref={vm.$ref('inner')} className="vue-echarts-inner" />
    </ChartContainer>
  )
})

export default ECharts

/** Animates a number from `startVal` to `endVal`. */
import { Model } from '../../runtime/model'
import { observer } from '../../runtime/observer'

/** Exponential ease-out, with the signature of the `easingFn` prop. */
const easeOut: Listener = (time, start, distance, duration) =>
  start + (distance * (1 - 2 ** ((-10 * time) / duration)) * 1024) / 1023

class CountToModel extends Model<Record<string, Untyped>> {
  static props = {
    startVal: 0,
    endVal: 2017,
    duration: 3000,
    autoplay: true,
    decimals: 0,
    decimal: '.',
    separator: ',',
    prefix: '',
    suffix: '',
    useEasing: true,
    easingFn: () => easeOut,
  }
  static flags = ['autoplay', 'useEasing']

  currentValue: number = this.props.startVal
  /** Not a getter: a changed format applies from the next frame. */
  text = this.formatValue()
  paused = false
  declare frameId: number
  declare remainingMs: number

  formatValue(): string {
    const { decimals, decimal, separator, prefix, suffix } = this.props
    const [integerPart, fraction] = Number(this.currentValue).toFixed(decimals).split('.')
    const grouped = integerPart.replace(/\B(?=(\d{3})+$)/g, () =>
      /^\s*[-+.]?\d/.test(separator) ? '' : separator || '',
    )
    return prefix + grouped + (fraction ? decimal + fraction : '') + suffix
  }

  watch() {
    this.$watch(
      () => `${this.props.startVal} ${this.props.endVal}`,
      () => this.props.autoplay && this.start(),
    )
  }

  mounted() {
    if (this.props.autoplay) this.start()
    this.$emit('mountedCallback')
  }

  destroyed() {
    this.pause()
  }

  start() {
    this.paused = false
    this.animateFrom(this.props.startVal, this.props.duration)
  }

  pause() {
    cancelAnimationFrame(this.frameId)
  }

  resume() {
    this.animateFrom(this.currentValue, this.remainingMs)
  }

  pauseResume() {
    if (this.paused) this.resume()
    else this.pause()
    this.paused = !this.paused
  }

  reset() {
    this.pause()
    this.setValue(this.props.startVal)
  }

  setValue(value: number) {
    this.currentValue = value
    this.text = this.formatValue()
  }

  animateFrom(from: number, duration: number) {
    let startTime: number | undefined
    const renderFrame = (now: number) => {
      const { endVal, useEasing, easingFn } = this.props
      const elapsed = now - (startTime ??= now)
      const distance = Math.abs(endVal - from)
      const progress = useEasing ? easingFn(elapsed, 0, distance, duration) : (distance * elapsed) / duration
      this.setValue(progress < distance ? from + Math.sign(endVal - from) * progress : endVal)
      this.remainingMs = duration - elapsed
      if (this.remainingMs > 0) this.frameId = requestAnimationFrame(renderFrame)
      else this.$emit('callback')
    }
    this.pause()
    this.frameId = requestAnimationFrame(renderFrame)
  }
}

export const CountTo = observer(CountToModel, (vm) => <span> {vm.text} </span>)

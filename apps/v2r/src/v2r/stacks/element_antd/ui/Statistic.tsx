import { Statistic as AntStatistic } from 'antd'
import { styles } from '../runtime/markup'
import { Model } from '../runtime/model'
import { defineAdapter, optionalAny, optionalFunction, optionalString } from './adapter'

const props = {
  value: optionalAny,
  decimalSeparator: '.',
  groupSeparator: '',
  precision: optionalAny,
  prefix: optionalString,
  suffix: optionalString,
  title: optionalAny,
  timeIndices: false,
  valueStyle: optionalAny,
  format: 'HH:mm:ss:SSS',
  rate: 1000,
  formatter: optionalFunction,
}
const UNITS = { Y: 365 * 864e5, M: 30 * 864e5, D: 864e5, H: 36e5, m: 6e4, s: 1e3, S: 1 }

/** Each unit in `format` gets the remainder after the larger units. Text in brackets is literal. */
function formatDuration(milliseconds: number, format: string): string {
  const counts: Record<string, number> = {}
  for (const [letter, size] of Object.entries(UNITS)) {
    if (!format.replace(/\[.*?]/g, '').includes(letter)) continue
    counts[letter] = Math.floor(milliseconds / size)
    milliseconds %= size
  }
  return format.replace(
    /\[(.*?)]|([YMDHmsS])\2*/g,
    (token, literal, letter) => literal ?? String(counts[letter]).padStart(token.length, '0'),
  )
}

class StatisticModel extends Model<typeof props> {
  static props = props
  remainingMs = 0

  watch() {
    this.$watch('value', () => this.props.timeIndices && this.suspend(false), { immediate: true })
  }

  beforeDestroy() {
    this.suspend(true)
  }

  suspend(paused: boolean) {
    clearInterval(this.$timer)
    const updateRemaining = () => (this.remainingMs = Math.max(0, new Date(this.props.value).getTime() - Date.now()))
    if (!paused) {
      updateRemaining()
      this.$timer = setInterval(
        () => (updateRemaining() ? this.emit('change', this.remainingMs) : this.emit('finish', true).suspend(true)),
        1000 / 30,
      )
    }
    return this.displayText
  }

  get displayText(): string {
    const { value, timeIndices, format, precision, groupSeparator, decimalSeparator, rate, formatter } = this.props
    if (timeIndices) return formatDuration(this.remainingMs, format)
    if (formatter) return formatter(value)
    const [integerPart, decimals = ''] = String(value ?? '').split('.')
    const grouped = integerPart.replace(
      new RegExp(`\\d(?=(\\d{${String(rate).length - 1}})+$)`, 'g'),
      (digit) => digit + groupSeparator,
    )
    const fraction = precision == null ? decimals : decimals.padEnd(precision, '0').slice(0, precision)
    return fraction ? grouped + decimalSeparator + fraction : grouped
  }
}

export const Statistic = defineAdapter('ElStatistic', StatisticModel, (vm) => {
  const content = vm.$slot('formatter') ?? vm.displayText
  return (
    <AntStatistic
      className="el-statistic"
      title={vm.$slot('title') ?? vm.props.title}
      prefix={vm.$slot('prefix') ?? vm.props.prefix}
      suffix={vm.$slot('suffix') ?? vm.props.suffix}
      styles={{ content: styles(vm.props.valueStyle) }}
      formatter={() => content}
    />
  )
})

import { Model } from '../runtime/model'
import { defineAdapter, optionalAny, optionalString } from './adapter'
import { Option, Select } from './Select'

const props = {
  value: optionalAny,
  size: optionalString,
  disabled: false,
  readonly: false,
  editable: true,
  clearable: true,
  placeholder: '',
  popperClass: optionalString,
  prefixIcon: 'el-icon-time',
  pickerOptions: optionalAny,
}

const parseMinutes = (time: string) =>
  time
    .split(':')
    .slice(0, 2)
    .reduce((sum, part) => sum * 60 + Number(part), 0)
const formatMinutes = (minutes: number) =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':')

class TimeSelectModel extends Model<typeof props> {
  static props = props

  get times() {
    const { start, end, step, minTime, maxTime } = this.props.pickerOptions ?? {}
    const [first, stride] = [parseMinutes(start || '09:00'), parseMinutes(step || '00:30')]
    const count = stride > 0 ? Math.floor((parseMinutes(end || '18:00') - first) / stride) + 1 : 0
    return Array.from({ length: count }, (_, index) => first + index * stride).map((minutes) => ({
      value: formatMinutes(minutes),
      disabled: Boolean((minTime && minutes <= parseMinutes(minTime)) || (maxTime && minutes >= parseMinutes(maxTime))),
    }))
  }

  focus() {
    this.refs.select.focus()
  }
}

export const TimeSelect = defineAdapter('ElTimeSelect', TimeSelectModel, (vm) => {
  const { value, size, disabled, readonly, editable, clearable, placeholder, popperClass, prefixIcon } = vm.props
  return (
    <Select
      {...{ value, size, clearable, placeholder, popperClass }}
      ref={vm.$ref('select')}
      className="el-time-select"
      disabled={disabled || readonly}
      filterable={editable}
      slots={{ prefix: <i className={`el-input__icon ${prefixIcon}`} /> }}
      onInput={(time: string) => vm.emit('input', time || null)}
      onChange={(time: string) => vm.emit('change', time || null)}
      onFocus={() => vm.emit('focus', vm)}
      onBlur={() => vm.emit('blur', vm)}
    >
      {vm.times.map((time) => (
        <Option key={time.value} {...time} />
      ))}
    </Select>
  )
})

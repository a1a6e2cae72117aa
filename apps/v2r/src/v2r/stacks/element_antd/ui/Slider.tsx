import { InputNumber, Slider as AntSlider } from 'antd'
import { classNames } from '../runtime/markup'
import { defineAdapter, FieldModel, isSameValue, optionalAny, optionalFunction, optionalString } from './adapter'

const props = {
  value: optionalAny,
  min: 0,
  max: 100,
  step: 1,
  showInput: false,
  showInputControls: true,
  showStops: false,
  showTooltip: true,
  formatTooltip: optionalFunction,
  disabled: false,
  range: false,
  vertical: false,
  height: optionalString,
  label: optionalString,
  tooltipClass: optionalString,
  marks: optionalAny,
}

class SliderModel extends FieldModel<typeof props> {
  static props = props
  /** The position that the user set. It is kept even if the app does not update `value`. */
  position: unknown = undefined

  watch() {
    this.$watch('value', () => (this.position = undefined))
    const emitClampedValue = () => isSameValue(this.current, this.props.value) || this.emit('input', this.current)
    this.$watch('current', emitClampedValue, { immediate: true })
    this.$watch(
      'value',
      (value: unknown, oldValue: unknown) => isSameValue(value, oldValue) || this.validateOn('change'),
    )
  }

  handleMove(position: unknown) {
    this.position = position
    this.emit('input', position)
  }

  get current(): Untyped {
    const { value, range, min, max } = this.props
    const clampValue = (candidate: unknown) =>
      Math.max(min, Math.min(max, typeof candidate === 'number' ? candidate : min))
    return range ? (Array.isArray(value) ? value : [min, max]).map(clampValue) : clampValue(value)
  }
}

export const Slider = defineAdapter('ElSlider', SliderModel, (vm) => {
  const { min, max, step, range, vertical, height, marks, showTooltip, formatTooltip, tooltipClass } = vm.props
  const limits = { min: Number(min), max: Number(max), step: Number(step), value: vm.current, disabled: vm.isDisabled }
  return (
    <div className="el-slider" style={{ height: vertical ? height : undefined }}>
      <AntSlider
        {...limits}
        value={vm.position ?? vm.current}
        className="el-slider__runway"
        classNames={{ track: 'el-slider__bar' }}
        range={Boolean(range) as Untyped}
        vertical={Boolean(vertical)}
        dots={Boolean(vm.props.showStops)}
        marks={marks && { ...marks }}
        ariaLabelForHandle={vm.props.label}
        tooltip={{ formatter: showTooltip ? formatTooltip : null, rootClassName: classNames(tooltipClass) }}
        onChange={vm.handleMove}
        onChangeComplete={() => vm.$nextTick(() => vm.emit('change', vm.current))}
      />
      {vm.props.showInput && !range && (
        <InputNumber
          {...limits}
          controls={Boolean(vm.props.showInputControls)}
          onChange={(value) => value !== null && vm.commitValue(value)}
        />
      )}
    </div>
  )
})

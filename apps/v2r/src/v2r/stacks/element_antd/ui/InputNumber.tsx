import { InputNumber as AntInputNumber } from 'antd'
import { classNames } from '../runtime/markup'
import {
  defineAdapter,
  FieldModel,
  fieldProps,
  getBlockClasses,
  optionalAny,
  optionalNumber,
  optionalString,
} from './adapter'

const REPEAT_DELAY_MS = 400
const REPEAT_INTERVAL_MS = 100
const props = {
  ...fieldProps,
  value: optionalAny,
  step: 1,
  stepStrictly: false,
  max: Infinity,
  min: -Infinity,
  controls: true,
  controlsPosition: optionalString,
  name: optionalString,
  label: optionalString,
  placeholder: optionalString,
  precision: optionalNumber,
}

class InputNumberModel extends FieldModel<typeof props> {
  static props = props
  currentValue: number | undefined = undefined

  watch() {
    this.$watch('value', this.syncValue, { immediate: true })
    this.$watch('currentValue', () => this.validateOn('change'))
  }

  /** Emits the normalized `value`: null becomes 0, a string becomes a number, and the result is clamped. */
  syncValue(value: unknown) {
    if (value !== undefined && Number.isNaN(Number(value))) return
    this.currentValue = value === undefined ? value : this.normalizeValue(Number(value))
    this.emit('input', this.currentValue)
  }

  normalizeValue(value: number) {
    const { step, stepStrictly, precision, min, max } = this.props
    if (stepStrictly) value = Number((Math.round(value / step) * step).toPrecision(15))
    if (precision != null) value = Math.round(value * 10 ** precision) / 10 ** precision
    return Math.max(Math.min(value, max ?? Infinity), min ?? -Infinity)
  }

  setCurrentValue(value: number | undefined) {
    const oldValue = this.currentValue
    const next = value === undefined ? value : this.normalizeValue(value)
    if (next === oldValue) return
    this.commitValue(next, oldValue)
    this.currentValue = next
  }

  /** Called on blur and on Enter. */
  commitText(inputText: string) {
    if (!Number.isNaN(Number(inputText))) this.setCurrentValue(inputText === '' ? undefined : Number(inputText))
  }

  stepBy(direction: number) {
    this.setCurrentValue(Number(((this.currentValue ?? 0) + direction * this.props.step).toPrecision(15)))
  }

  canStep(direction: number) {
    const { min, max, step } = this.props
    const next = Number(((this.currentValue ?? 0) + direction * step).toPrecision(15))
    return (
      !this.isDisabled &&
      (this.currentValue === undefined || (direction > 0 ? !(next > (max ?? Infinity)) : !(next < (min ?? -Infinity))))
    )
  }

  /** Repeats the step while a button is held down. */
  startRepeat(direction: number, delay = REPEAT_DELAY_MS) {
    this.$timer = setTimeout(() => {
      if (!this.canStep(direction)) return
      this.stepBy(direction)
      this.startRepeat(direction, REPEAT_INTERVAL_MS)
    }, delay)
  }

  stopRepeat() {
    clearTimeout(this.$timer)
  }

  beforeDestroy() {
    this.stopRepeat()
  }

  focus() {
    this.refs.input.focus()
  }

  select() {
    this.refs.input.select()
  }
}

function renderStepButton(vm: InputNumberModel, direction: number, iconName: string) {
  const enabled = vm.canStep(direction)
  return (
    <span
      role="button"
      className={classNames(`el-input-number__${direction > 0 ? 'increase' : 'decrease'}`, { 'is-disabled': !enabled })}
      onPointerDown={(event) => event.button === 0 && vm.startRepeat(direction)}
      onPointerUp={vm.stopRepeat}
      onPointerLeave={vm.stopRepeat}
      onClick={() => enabled && vm.stepBy(direction)}
    >
      <i className={`el-icon-${iconName}`} />
    </span>
  )
}

export const InputNumber = defineAdapter('ElInputNumber', InputNumberModel, (vm) => {
  const { min, max, step, precision, controls, controlsPosition, name, label, placeholder } = vm.props
  const atRight = controls && controlsPosition === 'right'
  const state = { 'is-disabled': vm.isDisabled }
  return (
    <div
      className={classNames(getBlockClasses('el-input-number', vm.sizeName), state, {
        'is-without-controls': !controls,
        'is-controls-right': atRight,
      })}
    >
      {Boolean(controls) && renderStepButton(vm, -1, atRight ? 'arrow-down' : 'minus')}
      {Boolean(controls) && renderStepButton(vm, 1, atRight ? 'arrow-up' : 'plus')}
      <AntInputNumber
        {...{ step, precision, name, placeholder }}
        ref={(handle) => void vm.$setRef('input', handle)}
        className={classNames(getBlockClasses('el-input', vm.sizeName), state)}
        classNames={{ input: 'el-input__inner' }}
        value={vm.currentValue ?? null}
        min={Number.isFinite(Number(min ?? NaN)) ? min : undefined}
        max={Number.isFinite(Number(max ?? NaN)) ? max : undefined}
        controls={false}
        disabled={vm.isDisabled}
        aria-label={label}
        onStep={(_, { type }) => vm.stepBy(type === 'up' ? 1 : -1)}
        onPressEnter={(event) => vm.commitText((event.target as HTMLInputElement).value)}
        onFocus={(event) => vm.emit('focus', event)}
        onBlur={(event) => {
          vm.commitText(event.target.value)
          vm.emit('blur', event)
          vm.validateOn('blur')
        }}
      />
    </div>
  )
})

import { Switch as AntSwitch } from 'antd'
import { classNames } from '../runtime/markup'
import { defineAdapter, FieldModel, optionalAny, optionalString } from './adapter'
import { renderIcon } from './icons'

const props = {
  value: optionalAny,
  disabled: false,
  width: optionalAny,
  activeIconClass: optionalString,
  inactiveIconClass: optionalString,
  activeText: optionalString,
  inactiveText: optionalString,
  activeColor: optionalString,
  inactiveColor: optionalString,
  activeValue: optionalAny,
  inactiveValue: optionalAny,
  validateEvent: true,
}

/** Element casts an empty string to true, as for any Boolean prop. */
const normalizeFlag = (value: unknown) => value === '' || value

class SwitchModel extends FieldModel<typeof props> {
  static props = props

  get values() {
    const { activeValue = true, inactiveValue = false } = this.props
    return { on: normalizeFlag(activeValue), off: normalizeFlag(inactiveValue) }
  }

  get checked() {
    return normalizeFlag(this.props.value) === this.values.on
  }

  created() {
    const { value = false } = this.props
    if (!this.checked && normalizeFlag(value) !== this.values.off) this.emit('input', this.values.off)
  }

  watch() {
    this.$watch('checked', () => this.validateOn('change'))
  }

  handleChange() {
    if (!this.isDisabled) this.commitValue(this.checked ? this.values.off : this.values.on)
  }

  focus() {
    this.$el.querySelector('button').focus()
  }
}

export const Switch = defineAdapter('ElSwitch', SwitchModel, (vm) => {
  const { props, checked } = vm
  const color = (checked ? props.activeColor : props.inactiveColor) || undefined
  const renderLabel = (side: string, isActive: boolean, content: Untyped) =>
    content && (
      <span className={classNames(`el-switch__label el-switch__label--${side}`, { 'is-active': isActive })}>
        {content}
      </span>
    )
  return (
    <div
      className={classNames('el-switch', { 'is-checked': checked, 'is-disabled': vm.isDisabled })}
      onClick={vm.handleChange}
    >
      {renderLabel('left', !checked, renderIcon(props.inactiveIconClass) ?? props.inactiveText)}
      <AntSwitch
        className="el-switch__core"
        checked={checked}
        disabled={vm.isDisabled}
        style={{ backgroundColor: color, borderColor: color, width: Number(props.width) || 40 }}
      />
      {renderLabel('right', checked, renderIcon(props.activeIconClass) ?? props.activeText)}
    </div>
  )
})

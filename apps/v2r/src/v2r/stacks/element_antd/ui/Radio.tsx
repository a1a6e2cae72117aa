import { Radio as AntRadio } from 'antd'
import { classNames, display } from '../runtime/markup'
import { defineAdapter, FieldModel, fieldProps, getBlockClasses, optionalAny, optionalString } from './adapter'
import { Labelled } from './Labelled'

const groupProps = { ...fieldProps, value: optionalAny, fill: optionalString, textColor: optionalString }

class RadioGroupModel extends FieldModel<typeof groupProps> {
  static props = groupProps

  provide() {
    return { radioGroup: this }
  }

  watch() {
    this.$watch('value', () => this.validateOn('change'))
  }
}

/** The values passed to Ant Design's group, since the app's values may be null or objects. */
const [CHECKED_VALUE, UNCHECKED_VALUE] = ['chosen', 'other']

export const RadioGroup = defineAdapter('ElRadioGroup', RadioGroupModel, (vm) => (
  <AntRadio.Group className="el-radio-group" value={CHECKED_VALUE} disabled={vm.isDisabled}>
    {vm.$slot()}
  </AntRadio.Group>
))

const props = { ...fieldProps, value: optionalAny, label: optionalAny, name: optionalString, border: false }

class RadioModel extends FieldModel<typeof props> {
  static props = props

  get owner(): RadioModel | RadioGroupModel {
    return this.$inject('radioGroup') ?? this
  }

  get isChecked() {
    return this.owner.props.value === this.props.label
  }

  get isUnavailable() {
    return this.isDisabled || this.owner.isDisabled
  }

  handleChange() {
    const { owner } = this
    owner.emit('input', this.props.label)
    this.$nextTick(() => new Set([this, owner]).forEach((model) => model.emit('change', owner.props.value)))
  }
}

export const Radio = defineAdapter('ElRadio', RadioModel, (vm) => {
  const { border, name, label } = vm.props
  const state = { 'is-checked': vm.isChecked, 'is-disabled': vm.isUnavailable }
  return (
    <Labelled
      className={classNames(getBlockClasses('el-radio', border && (vm.props.size || vm.owner.sizeName)), state, {
        'is-bordered': border,
      })}
      boxClass="el-radio__inner"
    >
      <AntRadio
        classNames={{ icon: classNames('el-radio__input', state), label: 'el-radio__label' }}
        checked={vm.isChecked}
        value={vm.isChecked ? CHECKED_VALUE : UNCHECKED_VALUE}
        name={name}
        disabled={vm.isUnavailable}
        onChange={vm.handleChange}
      >
        {vm.$slot() ?? display(label)}
      </AntRadio>
    </Labelled>
  )
})

// Plain markup: apps style the checked button with `input:checked + span`, which Ant Design's would not match.
export const RadioButton = defineAdapter('ElRadioButton', class extends RadioModel {}, (vm) => {
  // As in Element, the input stays checked if the model rejects its label, so a second click emits nothing.
  const syncInput = (input: HTMLInputElement | null) => {
    if (input && vm.$wasChecked !== vm.isChecked) input.checked = vm.$wasChecked = vm.isChecked
  }
  const { fill, textColor }: Untyped = vm.isChecked ? vm.owner.props : {}
  return (
    <label
      className={classNames(getBlockClasses('el-radio-button', vm.owner.sizeName), {
        'is-active': vm.isChecked,
        'is-disabled': vm.isUnavailable,
      })}
    >
      <input
        type="radio"
        className="el-radio-button__orig-radio"
        name={vm.props.name}
        ref={syncInput}
        disabled={vm.isUnavailable}
        onChange={vm.handleChange}
      />
      <span className="el-radio-button__inner" style={{ backgroundColor: fill, borderColor: fill, color: textColor }}>
        {vm.$slot() ?? display(vm.props.label)}
      </span>
    </label>
  )
})

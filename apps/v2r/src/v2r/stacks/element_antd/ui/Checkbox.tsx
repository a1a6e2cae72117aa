import { Checkbox as AntCheckbox, type CheckboxProps } from 'antd'
import { classNames, display } from '../runtime/markup'
import {
  defineAdapter,
  FieldModel,
  fieldProps,
  getBlockClasses,
  optionalAny,
  optionalNumber,
  optionalString,
} from './adapter'
import { Labelled } from './Labelled'

const groupProps = {
  ...fieldProps,
  value: optionalAny,
  min: optionalNumber,
  max: optionalNumber,
  fill: optionalString,
  textColor: optionalString,
}

class CheckboxGroupModel extends FieldModel<typeof groupProps> {
  static props = groupProps

  provide() {
    return { checkboxGroup: this }
  }

  watch() {
    this.$watch('value', () => this.validateOn('change'))
  }
}

export const CheckboxGroup = defineAdapter('ElCheckboxGroup', CheckboxGroupModel, (vm) => (
  <div className="el-checkbox-group" role="group">
    {vm.$slot()}
  </div>
))

const props = {
  ...fieldProps,
  value: optionalAny,
  label: optionalAny,
  indeterminate: false,
  checked: false,
  name: optionalString,
  trueLabel: optionalAny,
  falseLabel: optionalAny,
  border: false,
}

class CheckboxModel extends FieldModel<typeof props> {
  static props = props
  /** The state of a checkbox without `v-model`. */
  selfModel: unknown = false

  created() {
    if (!this.props.checked) return
    const { model, props } = this
    if (!Array.isArray(model)) this.storeValue(props.trueLabel || true)
    else if (!model.includes(props.label)) model.push(props.label)
  }

  watch() {
    this.$watch('value', () => this.validateOn('change'))
  }

  get group(): CheckboxGroupModel | undefined {
    return this.$inject('checkboxGroup')
  }

  get model(): Untyped {
    if (this.group) return this.group.props.value
    return this.props.value === undefined ? this.selfModel : this.props.value
  }

  get isChecked(): boolean {
    const { model, props } = this
    if (Array.isArray(model)) return model.includes(props.label)
    return typeof model === 'boolean' ? model : model != null && model === props.trueLabel
  }

  get isAtLimit(): boolean {
    const { min = 0, max = Infinity } = this.group?.props ?? {}
    return (
      Array.isArray(this.model) && (this.isChecked ? min > 0 && this.model.length <= min : this.model.length >= max)
    )
  }

  storeValue(value: unknown) {
    ;(this.group ?? this).emit('input', value)
    this.selfModel = value
  }

  handleChange(event: Untyped) {
    const { model, group } = this
    const { label, trueLabel = true, falseLabel = false } = this.props
    const checked = !this.isChecked
    const value = checked ? trueLabel : falseLabel
    if (!Array.isArray(model)) this.storeValue(value)
    else this.storeValue(checked ? [...model, label] : model.filter((item) => item !== label))
    this.emit('change', value, event)
    if (group) this.$nextTick(() => group.emit('change', group.props.value))
  }
}

type ControlProps = CheckboxProps & { block?: string; modifiers?: unknown[] }

/** Renders a stateless checkbox with Element's classes. */
export function renderCheckbox({ block = 'el-checkbox', modifiers = [], className, ...control }: ControlProps) {
  const state = { 'is-checked': control.checked, 'is-disabled': control.disabled }
  const isButton = block !== 'el-checkbox'
  const parts = isButton
    ? { icon: `${block}__original`, label: `${block}__inner` }
    : {
        icon: classNames(`${block}__input`, state, { 'is-indeterminate': control.indeterminate }),
        label: `${block}__label`,
      }
  return (
    <Labelled
      className={classNames(getBlockClasses(block, ...modifiers), state, className)}
      boxClass={!isButton && `${block}__inner`}
    >
      <AntCheckbox {...control} classNames={parts} />
    </Labelled>
  )
}

function createTemplate(block: string) {
  return (vm: CheckboxModel) => {
    const { border, indeterminate, name, label, size } = vm.props
    const { fill, textColor } = vm.group?.props ?? {}
    const isButton = block !== 'el-checkbox'
    return renderCheckbox({
      block,
      modifiers: [(border || isButton) && (size || vm.group?.sizeName || vm.sizeName)],
      className: classNames({ 'is-bordered': border }),
      styles:
        isButton && vm.isChecked
          ? { label: { backgroundColor: fill, borderColor: fill, color: textColor } }
          : undefined,
      checked: vm.isChecked,
      indeterminate: Boolean(indeterminate),
      name,
      disabled: Boolean(vm.isDisabled || vm.group?.isDisabled || vm.isAtLimit),
      onChange: vm.handleChange,
      children: vm.$slot() ?? (label ? display(label) : undefined),
    })
  }
}

export const Checkbox = defineAdapter('ElCheckbox', CheckboxModel, createTemplate('el-checkbox'))
export const CheckboxButton = defineAdapter(
  'ElCheckboxButton',
  class extends CheckboxModel {},
  createTemplate('el-checkbox-button'),
)

import { Input as AntInput } from 'antd'
import { useState, type FormEvent } from 'react'
import { attributes } from '../runtime/element'
import { on } from '../runtime/events'
import { classNames } from '../runtime/markup'
import { observer } from '../runtime/observer'
import { mergeRefs } from '../runtime/refs'
import { defineAdapter, FieldModel, fieldProps, getBlockClasses, optionalAny, optionalString } from './adapter'
import { renderIcon } from './icons'
import { isBefore } from './release'

const props = {
  ...fieldProps,
  value: optionalAny,
  type: 'text',
  resize: optionalAny,
  readonly: false,
  autosize: optionalAny,
  autocomplete: 'off',
  autoComplete: optionalString,
  validateEvent: true,
  prefixIcon: optionalString,
  suffixIcon: optionalString,
  label: optionalString,
  clearable: false,
  showPassword: false,
  showWordLimit: false,
}

class InputModel extends FieldModel<typeof props> {
  static props = props
  static options = { inheritAttrs: false }
  hovering = false
  focused = false
  passwordVisible = false

  watch() {
    this.$watch('value', () => this.validateOn('change'))
  }

  get text() {
    return String(this.props.value ?? '')
  }

  get isEditable() {
    return !this.isDisabled && !this.props.readonly
  }

  togglePassword() {
    this.passwordVisible = !this.passwordVisible
    this.$nextTick(this.focus)
  }

  getInput(): HTMLInputElement {
    return this.refs.input ?? this.refs.textarea
  }

  focus() {
    this.getInput().focus()
  }

  blur() {
    this.getInput().blur()
  }

  select() {
    this.getInput().select()
  }

  clear() {
    this.commitValue('')
    this.emit('clear')
  }
}

const STATUS_ICONS: Record<string, string> = {
  validating: 'el-icon-loading',
  success: 'el-icon-circle-check',
  error: 'el-icon-circle-close',
}

function renderCount(vm: InputModel) {
  const { showWordLimit, showPassword, type } = vm.props
  const { maxlength } = vm.$attrs
  if (!(showWordLimit && maxlength && vm.isEditable && !showPassword && /^text(area)?$/.test(type))) return undefined
  const count = `${vm.text.length}/${maxlength}`
  return (
    <span className="el-input__count">
      {type === 'text' ? <span className="el-input__count-inner">{count}</span> : count}
    </span>
  )
}

function renderSuffix(vm: InputModel) {
  const { suffixIcon, clearable, showPassword } = vm.props
  const slot = vm.$slot('suffix')
  const count = renderCount(vm)
  const showsClear = Boolean(clearable && vm.isEditable && vm.text && (vm.focused || vm.hovering))
  const showsToggle = Boolean(showPassword && vm.isEditable && (vm.text || vm.focused))
  const status = vm.$inject('elForm')?.props.statusIcon
    ? STATUS_ICONS[vm.$inject('elFormItem')?.validateState]
    : undefined
  if (!(slot || suffixIcon || showsClear || showPassword || count || status)) return undefined
  return (
    <span className="el-input__suffix">
      <span className="el-input__suffix-inner">
        {slot}
        {renderIcon(suffixIcon, 'el-input__icon')}
        {showsClear && (
          <i
            className="el-input__icon el-icon-circle-close el-input__clear"
            onMouseDown={(event) => event.preventDefault()}
            onClick={vm.clear}
          />
        )}
        {showsToggle && <i className="el-input__icon el-icon-view el-input__clear" onClick={vm.togglePassword} />}
        {count}
      </span>
      {renderIcon(status, 'el-input__icon el-input__validateIcon')}
    </span>
  )
}

const InputControl = observer(function InputControl({ vm }: { vm: InputModel }) {
  // The `value` prop updates one tick after the input event. Until then React must keep the text, or the caret jumps.
  const [draft, setDraft] = useState<string>()
  const [lastValue, setLastValue] = useState(vm.props.value)
  if (!Object.is(lastValue, vm.props.value)) {
    setLastValue(vm.props.value)
    setDraft(undefined)
  }
  const handleInput = (event: FormEvent<Untyped>) => {
    const inputText = event.currentTarget.value
    setDraft(inputText)
    if ((event.nativeEvent as InputEvent).isComposing) return
    vm.emit('input', inputText)
    // Releases before 2.5 keep text that the model rejected, such as "2." for a number.
    if (!isBefore('2.5.0')) vm.$nextTick(() => setDraft(undefined))
  }
  const { placeholder, maxlength, rows = 2, ...rest } = vm.$attrs
  const { props } = vm
  const isArea = props.type === 'textarea'
  const elementRef = mergeRefs(
    attributes(rest),
    vm.$ref(isArea ? 'textarea' : 'input'),
    on('change', (event) => vm.emit('change', event.target.value)),
  )
  const sharedProps = {
    ref: (handle: Untyped) => elementRef(handle?.resizableTextArea?.textArea ?? handle?.input ?? null),
    value: draft ?? vm.text,
    placeholder,
    maxLength: maxlength ? Number(maxlength) : undefined,
    disabled: vm.isDisabled,
    readOnly: Boolean(props.readonly),
    autoComplete: props.autoComplete ?? props.autocomplete,
    'aria-label': props.label,
    onInput: handleInput,
    onCompositionEnd: handleInput,
    onFocus(event: unknown) {
      vm.focused = true
      vm.emit('focus', event)
    },
    onBlur(event: unknown) {
      vm.focused = false
      vm.emit('blur', event)
      vm.validateOn('blur')
    },
  }
  if (isArea) {
    const autoSize =
      props.autosize === '' || (typeof props.autosize === 'object' ? { ...props.autosize } : props.autosize)
    const styleProps = {
      classNames: { textarea: 'el-textarea__inner' },
      styles: { textarea: { resize: props.resize } },
    }
    return <AntInput.TextArea {...sharedProps} {...styleProps} rows={Number(rows)} autoSize={autoSize} />
  }
  const inputType = props.showPassword ? (vm.passwordVisible ? 'text' : 'password') : props.type
  return <AntInput {...sharedProps} type={inputType} className="el-input__inner" />
})

export const Input = defineAdapter('ElInput', InputModel, (vm) => {
  const { type, prefixIcon, suffixIcon, clearable, showPassword } = vm.props
  const isArea = type === 'textarea'
  const [prepend, append, prefix] = ['prepend', 'append', 'prefix'].map((name) => (isArea ? undefined : vm.$slot(name)))
  const hasPrefix = !isArea && Boolean(prefix || prefixIcon)
  const hasSuffix = vm.$slot('suffix') || suffixIcon || clearable || showPassword
  return (
    <div
      className={classNames(
        isArea ? 'el-textarea' : 'el-input',
        getBlockClasses('el-input', vm.sizeName, hasPrefix && 'prefix', hasSuffix && 'suffix').slice(1),
        (prepend || append) && getBlockClasses('el-input-group', prepend && 'prepend', append && 'append'),
        { 'is-disabled': vm.isDisabled },
      )}
      onMouseEnter={() => (vm.hovering = true)}
      onMouseLeave={() => (vm.hovering = false)}
    >
      {prepend && <div className="el-input-group__prepend">{prepend}</div>}
      <InputControl vm={vm} />
      {hasPrefix && (
        <span className="el-input__prefix">
          {prefix}
          {renderIcon(prefixIcon, 'el-input__icon')}
        </span>
      )}
      {isArea ? renderCount(vm) : renderSuffix(vm)}
      {append && <div className="el-input-group__append">{append}</div>}
    </div>
  )
})

// The `model` prop is the single source of truth. Ant Design's form store is unused, since it would miss direct writes.
import Schema from 'async-validator'
import { callWithErrorHandling } from '../runtime/errors'
import { classNames } from '../runtime/markup'
import { Model } from '../runtime/model'
import {
  defineAdapter,
  getBlockClasses,
  getByPath,
  optionalAny,
  optionalString,
  resolveSize,
  toCssLength,
} from './adapter'
import { toCompatibleRule } from './formRules'

const formProps = {
  model: optionalAny,
  rules: optionalAny,
  labelPosition: optionalString,
  labelWidth: optionalString,
  labelSuffix: '',
  inline: false,
  inlineMessage: false,
  statusIcon: false,
  showMessage: true,
  size: optionalString,
  disabled: false,
  validateOnRuleChange: true,
  hideRequiredAsterisk: false,
}

class FormModel extends Model<typeof formProps> {
  static props = formProps
  fields: FormItemModel[] = []

  provide() {
    return { elForm: this }
  }

  watch() {
    this.$watch('rules', () => this.props.validateOnRuleChange && this.$nextTick(() => this.validate(() => {})))
  }

  validate(callback?: Listener): Untyped {
    if (!this.props.model) return
    if (typeof callback !== 'function') {
      return new Promise((resolve, reject) =>
        this.validate((valid, invalid) => (valid ? resolve(true) : reject(invalid))),
      )
    }
    const invalid = {}
    let valid = true
    let pendingCount = this.fields.length
    if (!pendingCount) callback(true)
    for (const field of [...this.fields]) {
      field.validate('', (message, errors) => {
        valid &&= !message
        Object.assign(invalid, errors)
        if (--pendingCount === 0) callback(valid, invalid)
      })
    }
  }

  validateField(names: string | string[], callback?: Listener) {
    this.findFields(names).forEach((field) => field.validate('', callback))
  }

  resetFields() {
    if (this.props.model) this.fields.forEach((field) => field.resetField())
  }

  clearValidate(names: string | string[] = []) {
    ;(names.length ? this.findFields(names) : this.fields).forEach((field) => field.clearValidate())
  }

  findFields(names: string | string[]) {
    return this.fields.filter((field) => [names].flat().includes(field.props.prop!))
  }

  mounted() {
    this.alignLabels()
  }

  updated() {
    this.alignLabels()
  }

  /** With `label-width="auto"`, sets all labels to the width of the widest. */
  alignLabels() {
    if (this.props.labelWidth !== 'auto' || !(this.$el instanceof HTMLElement)) return
    this.$el.style.removeProperty('--ui-label-width')
    const widths = Array.from(
      this.$el.querySelectorAll<HTMLElement>('.el-form-item__label'),
      (label) => label.offsetWidth,
    )
    if (Math.max(0, ...widths)) this.$el.style.setProperty('--ui-label-width', `${Math.max(...widths) + 1}px`)
  }
}

export const Form = defineAdapter('ElForm', FormModel, (vm) => (
  <form
    className={classNames(
      getBlockClasses(
        'el-form',
        vm.props.labelPosition && `label-${vm.props.labelPosition}`,
        vm.props.inline && 'inline',
      ),
    )}
  >
    {vm.$slot()}
  </form>
))

const itemProps = {
  label: optionalString,
  labelWidth: optionalString,
  prop: optionalString,
  required: optionalAny,
  rules: optionalAny,
  error: optionalString,
  validateStatus: optionalString,
  for: optionalString,
  inlineMessage: optionalAny,
  showMessage: true,
  size: optionalString,
}

class FormItemModel extends Model<typeof itemProps> {
  static props = itemProps
  validateState: Untyped = this.props.error ? 'error' : ''
  validateMessage = this.props.error ?? ''
  validateDisabled = false

  provide() {
    return { elFormItem: this }
  }

  watch() {
    this.$watch('error', (error: string) => this.setValidation(error ? 'error' : '', error))
    this.$watch('validateStatus', (status: string) => (this.validateState = status))
    this.$watch('rules', (rules: Untyped) => {
      if ((!rules || rules.length === 0) && this.props.required === undefined) this.clearValidate()
    })
  }

  get form(): FormModel | undefined {
    return this.$inject('elForm')
  }

  get elFormItemSize() {
    return this.props.size || this.form?.props.size
  }

  get path() {
    return String(this.props.prop).replace(':', '.')
  }

  /** Not a cached getter: a key that was added to the model by plain assignment is not reactive. */
  readValue() {
    return getByPath(this.form?.props.model, this.path)
  }

  getRules(): Untyped[] {
    const { prop = '', rules, required } = this.props
    const formRules = this.form?.props.rules
    const fieldRules = rules || formRules?.[prop] || getByPath(formRules, prop) || []
    return [fieldRules, required === undefined ? [] : { required: required === '' || Boolean(required) }].flat()
  }

  mounted() {
    if (!this.props.prop) return
    this.form?.fields.push(this)
    const value = this.readValue()
    this.$initialValue = Array.isArray(value) ? [...value] : value
    this.$on('el.form.blur', () => this.validate('blur'))
    this.$on('el.form.change', () =>
      this.validateDisabled ? (this.validateDisabled = false) : this.validate('change'),
    )
  }

  beforeDestroy() {
    if (this.form) this.form.fields = this.form.fields.filter((field) => field !== this)
  }

  validate(trigger: string, callback?: Listener) {
    this.validateDisabled = false
    const name = this.props.prop!
    const triggeredRules = this.getRules().filter(
      (rule) => !trigger || !rule.trigger || [rule.trigger].flat().includes(trigger),
    )
    if (!triggeredRules.length) return callback?.()
    const value = this.readValue()
    const rules = triggeredRules.map((rule) => toCompatibleRule(rule, name, value))
    this.validateState = 'validating'
    const options = { firstFields: true, suppressWarning: true }
    new Schema({ [name]: rules }).validate({ [name]: value }, options, (errors, invalid) => {
      this.setValidation(errors ? 'error' : 'success', errors?.[0].message)
      if (callback) callWithErrorHandling(callback, undefined, 'validate', [this.validateMessage, errors && invalid])
      this.form?.emit('validate', name, !errors, this.validateMessage || null)
    })
  }

  setValidation(state: string, message = '') {
    this.validateState = state
    this.validateMessage = message
  }

  clearValidate() {
    this.setValidation('')
    this.validateDisabled = false
  }

  resetField() {
    this.setValidation('')
    const keys = this.path.replace(/\[(\w+)\]/g, '.$1').split('.')
    const lastKey = keys.pop()!
    const parentObject = keys.reduce((object, key) => object?.[key], this.form?.props.model)
    this.validateDisabled = true
    if (parentObject)
      parentObject[lastKey] = Array.isArray(parentObject[lastKey]) ? [this.$initialValue].flat() : this.$initialValue
    this.$nextTick(() => (this.validateDisabled = false))
  }
}

export const FormItem = defineAdapter('ElFormItem', FormItemModel, (vm) => {
  const form = vm.form?.props ?? formProps
  const { label, labelWidth, inlineMessage } = vm.props
  const onTop = form.labelPosition === 'top'
  const title = vm.$slot('label') ?? (label ? `${label}${form.labelSuffix}` : undefined)
  const declaredWidth = onTop ? undefined : toCssLength(labelWidth || form.labelWidth)
  const width = declaredWidth === 'auto' ? 'var(--ui-label-width, auto)' : declaredWidth
  const isIndented = !form.inline && (label || labelWidth || !vm.$inject('elFormItem'))
  const hasError = vm.validateState === 'error'
  const inline = typeof inlineMessage === 'boolean' ? inlineMessage : form.inlineMessage
  return (
    <div
      className={classNames(
        getBlockClasses('el-form-item', form.statusIcon && 'feedback', resolveSize(vm.elFormItemSize)),
        vm.validateState && `is-${vm.validateState}`,
        {
          'is-required': vm.getRules().some((rule) => rule.required),
          'is-no-asterisk': form.hideRequiredAsterisk,
        },
      )}
    >
      {title != null && (
        <label className="el-form-item__label" htmlFor={vm.props.for || vm.props.prop} style={{ width }}>
          {title}
        </label>
      )}
      <div className="el-form-item__content" style={{ marginLeft: isIndented ? width : undefined }}>
        {vm.$slot()}
        {hasError && vm.props.showMessage && form.showMessage
          ? (vm.$slot('error', { error: vm.validateMessage }) ?? (
              <div className={classNames(getBlockClasses('el-form-item__error', inline && 'inline'))}>
                {vm.validateMessage}
              </div>
            ))
          : null}
      </div>
    </div>
  )
})

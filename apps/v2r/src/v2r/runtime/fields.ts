/**
 * `v-model` for form fields. The fields stay uncontrolled, which preserves the caret, IME composition and incomplete
 * numbers such as `1.`.
 */
import { boundValues, composingFields, property, setProperty } from './element'
import { on } from './events'
import { isPlainObject } from './reactive'
import { createAttachmentRef, mergeRefs, type ElementRef } from './refs'
import { afterCommit } from './scheduler'

export interface FieldOptions {
  lazy?: boolean
  number?: boolean
  trim?: boolean
  /** The bound value of a checkbox or radio button. */
  value?: unknown
  trueValue?: unknown
  falseValue?: unknown
}

/** Applies the `trim` and `number` modifiers to `value`. A non-numeric string stays a string. */
export function cast(value: Untyped, { number, trim }: FieldOptions): Untyped {
  const trimmed = trim && typeof value === 'string' ? value.trim() : value
  return number && !Number.isNaN(parseFloat(trimmed)) ? parseFloat(trimmed) : trimmed
}

/** Deep equality that compares primitives as strings, so `1` equals `'1'`. */
export function looseEqual(a: Untyped, b: Untyped): boolean {
  if (a === b) return true
  if (a instanceof Date && b instanceof Date) return a.getTime() === b.getTime()
  const [isObjectA, isObjectB] = [a, b].map((value) => Array.isArray(value) || isPlainObject(value))
  if (!isObjectA || !isObjectB) return !isObjectA && !isObjectB && String(a) === String(b)
  return Object.keys(a).length === Object.keys(b).length && Object.keys(a).every((key) => looseEqual(a[key], b[key]))
}

export function bindText(value: unknown, setValue: Listener, options: FieldOptions = {}): ElementRef {
  const syncField: ElementRef = (field) => {
    const isTyping = field === document.activeElement && (options.number || options.trim)
    if (field && !(isTyping && String(cast(field.value, options)) === String(value))) setProperty(field, 'value', value)
  }
  const handleInput: Listener = ({ target }) => composingFields.has(target) || setValue(cast(target.value, options))
  if (options.lazy) return mergeRefs(syncField, on('change', handleInput))
  const finishComposing: Listener = ({ target }) => {
    if (composingFields.delete(target)) target.dispatchEvent(new Event('input', { bubbles: true }))
  }
  return mergeRefs(
    syncField,
    on('input', handleInput),
    on('compositionstart', ({ target }) => composingFields.add(target)),
    on('compositionend', finishComposing),
    on('change', finishComposing),
    on('blur', ({ target }) => (options.number || options.trim) && syncField(target)),
  )
}

export function bindCheckbox(model: unknown, setValue: Listener, options: FieldOptions = {}): ElementRef {
  const { value = null, trueValue = true, falseValue = false } = options
  const item = cast(value, options)
  const isChecked = 'trueValue' in options ? looseEqual(model, trueValue) : Boolean(model)
  return mergeRefs(
    property('checked', Array.isArray(model) ? model.some((other) => looseEqual(other, value)) : isChecked),
    on('change', ({ target }) => {
      if (!Array.isArray(model)) return setValue(target.checked ? trueValue : falseValue)
      const index = model.findIndex((other) => looseEqual(other, item))
      if (target.checked && index < 0) setValue([...model, item])
      else if (!target.checked && index >= 0) setValue(model.filter((_, other) => other !== index))
    }),
  )
}

export function bindRadio(model: unknown, setValue: Listener, options: FieldOptions = {}): ElementRef {
  const value = cast(options.value ?? null, options)
  return mergeRefs(
    property('checked', looseEqual(model, value)),
    on('change', () => setValue(value)),
  )
}

interface SelectState {
  values: unknown[]
  model: unknown
}

export function bindSelect(model: unknown, setValue: Listener, options: FieldOptions = {}): ElementRef {
  const getOptionValue = (option: HTMLOptionElement) =>
    boundValues.has(option) ? boundValues.get(option) : option.value
  const selectedValues = Array.isArray(model) ? [...model] : []
  const syncSelection = (select: HTMLSelectElement | null) => {
    if (!select) return
    const optionElements = Array.from(select.options)
    if (!select.multiple)
      select.selectedIndex = optionElements.findIndex((option) => looseEqual(getOptionValue(option), model))
    else
      for (const option of optionElements)
        option.selected = selectedValues.some((item) => looseEqual(item, getOptionValue(option)))
  }
  return mergeRefs(
    syncSelection,
    createAttachmentRef<SelectState>(bindSelect, {
      update(select, previous) {
        const values = Array.from(select.options, getOptionValue)
        const hasNewOptions = previous && values.some((value, index) => !looseEqual(value, previous.values[index]))
        const checkedValues = select.multiple ? selectedValues : model === previous?.model ? [] : [model]
        // As in Vue, a bound value that the new options lack is replaced with the selection.
        if (hasNewOptions && checkedValues.some((item) => !values.some((value) => looseEqual(value, item))))
          afterCommit(() => select.dispatchEvent(new Event('change', { bubbles: true, cancelable: true })))
        return { values, model }
      },
    }),
    on('change', ({ target }) => {
      const values = Array.from<HTMLOptionElement>(target.selectedOptions).map((option) =>
        cast(getOptionValue(option), options),
      )
      setValue(target.multiple ? values : values[0])
    }),
  )
}

/** Binds an input whose `type` is known only at run time. */
export function bindInput(type: unknown, model: unknown, setValue: Listener, options: FieldOptions = {}): ElementRef {
  return (type === 'checkbox' ? bindCheckbox : type === 'radio' ? bindRadio : bindText)(model, setValue, options)
}

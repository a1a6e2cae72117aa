/** `v-show`, and the part of `v-model` that a compiled template leaves to the runtime. */
import { looseEqual } from '../../fields'
import type { Table, VNodeDirective } from '../types'
import type { VNode } from '../vnode'
import { startEnter, startLeave } from './transitions'

const originalDisplays = new WeakMap<object, string>()
const optionValuesBySelect = new WeakMap<object, unknown[]>()

/** The transition may be at the root of the component that has the directive. */
function findTransitionVNode(vnode: VNode | null | undefined): VNode | undefined {
  return vnode?.data?.transition ? vnode : vnode ? findTransitionVNode(vnode.componentInstance?._vnode) : undefined
}

function setVisible(element: Partial<HTMLElement>, isVisible: unknown): void {
  if (element.style) element.style.display = isVisible ? (originalDisplays.get(element) ?? '') : 'none'
}

function toggleElement(element: HTMLElement, isVisible: unknown, vnode: VNode, isUpdate: boolean): void {
  const animated = findTransitionVNode(vnode)
  if (animated?.elm && (isVisible || isUpdate)) {
    const data = Object.assign(animated.data!, { show: true })
    if (!isVisible) return startLeave(animated, data.transition, () => setVisible(element, false))
    startEnter(animated, data.transition, isUpdate)
  }
  setVisible(element, isVisible)
}

export const show: Table<Listener> = {
  bind(element, { value }: VNodeDirective, vnode) {
    const display = element.style?.display
    originalDisplays.set(element, display === 'none' ? '' : display)
    toggleElement(element, value, vnode, false)
  },
  update(element, { value, oldValue }: VNodeDirective, vnode) {
    if (!value !== !oldValue) toggleElement(element, value, vnode, true)
  },
  unbind(element, _binding, _vnode, _oldVnode, isDestroy) {
    if (!isDestroy) setVisible(element, true)
  },
}

/** Selects the options that match `value`, and returns the values of all options. */
function selectOptions(select: HTMLSelectElement, value: unknown): unknown[] {
  const options = Array.from<Untyped>(select.options)
  const values = options.map((option) => ('_value' in option ? option._value : option.value))
  if (!select.multiple) select.selectedIndex = values.findIndex((other) => looseEqual(other, value))
  else if (Array.isArray(value))
    options.forEach((option, index) => (option.selected = value.some((item) => looseEqual(item, values[index]))))
  optionValuesBySelect.set(select, values)
  return values
}

function finishComposition({ target }: Untyped): void {
  if (!target.composing) return
  target.composing = false
  target.dispatchEvent(new Event('input', { bubbles: true }))
}

export const model: Table<Listener> = {
  inserted(field, { value, modifiers }: VNodeDirective, { tag }: VNode) {
    if (tag === 'select') return selectOptions(field, value)
    field._vModifiers = modifiers
    if (modifiers?.lazy || /^(checkbox|radio)$/.test(field.type)) return
    field.addEventListener('compositionstart', () => (field.composing = true))
    field.addEventListener('compositionend', finishComposition)
    field.addEventListener('change', finishComposition)
  },
  /** If the options changed and the value has none, the model takes what the select now shows. */
  componentUpdated(select, { value, oldValue }: VNodeDirective, { tag }: VNode) {
    if (tag !== 'select') return
    const oldValues = optionValuesBySelect.get(select) ?? []
    const values = selectOptions(select, value)
    const hasNoOption = (item: unknown) => !values.some((other) => looseEqual(other, item))
    const isStale = select.multiple ? value?.some?.(hasNoOption) : value !== oldValue && hasNoOption(value)
    if (isStale && values.some((item, index) => !looseEqual(item, oldValues[index])))
      select.dispatchEvent(new Event('change', { bubbles: true }))
  },
}

// An adapter implements an Element component's props, events, slots and methods, and renders Ant Design.
import type { SyntheticEvent } from 'react'
import { app } from '../runtime/app'
import { Model } from '../runtime/model'
import { observer, type Component } from '../runtime/observer'
import type { CommonProps } from '../runtime/props'
import './base.css'
import { createWritableProps, getDefaultOverrides } from './defaults'
import './element.css'
import './icons'
import './theme'

// Typed defaults for prop tables. A prop whose default is true or false is a Boolean prop.
export const optionalString = undefined as string | undefined
export const optionalNumber = undefined as number | undefined
export const optionalFunction = undefined as Listener | undefined
export const optionalAny: Untyped = undefined
export const emptyArray = (() => []) as unknown as Untyped[]
export const emptyObject = (() => ({})) as unknown as Record<string, Untyped>

/** Prop types are loose, because JavaScript callers may pass a number for a boolean, or null for a string. */
export type Adapter<Props> = Component<Partial<Record<keyof Props, Untyped>> & CommonProps>
type ModelClass<M> = (new () => M) & { props: object; options?: object }

export function defineAdapter<M extends Model<Untyped>>(
  name: string,
  Class: ModelClass<M>,
  template: (vm: M) => unknown,
): Adapter<M['props']> {
  const flags = Object.entries(Class.props).flatMap(([prop, value]) => (typeof value === 'boolean' ? prop : []))
  const { props } = Class
  Object.defineProperty(Class, 'props', { get: () => ({ ...props, ...getDefaultOverrides(name) }) })
  Object.assign(Class, { flags, options: { ...Class.options, name, componentName: name } })
  return Object.assign(observer(Class, template) as Untyped, { displayName: name, props: createWritableProps(name) })
}

export function defineStatelessAdapter<Props extends object>(
  name: string,
  props: Props,
  template: (vm: Model<Props>, props: Props) => unknown,
): Adapter<Props> {
  class Stateless extends Model<Props> {
    static props = props
  }
  return defineAdapter(name, Stateless, (vm) => template(vm, vm.props as Props)) as Adapter<Props>
}

export const fieldProps = { size: optionalString, disabled: false }

/** A form control. It inherits its size and disabled state from the form, and triggers its form item's validation. */
export class FieldModel<Props> extends Model<Props> {
  get sizeName() {
    return resolveSize((this.props as Untyped).size || this.$inject('elFormItem')?.elFormItemSize)
  }

  get isDisabled(): boolean {
    return Boolean((this.props as Untyped).disabled || this.$inject('elForm')?.props.disabled)
  }

  validateOn(trigger: 'blur' | 'change') {
    if ((this.props as Untyped).validateEvent !== false) this.$inject('elFormItem')?.$emit(`el.form.${trigger}`)
  }

  /** Emits `input`, then `change`, with `value`. */
  commitValue(value: unknown, ...extraArgs: unknown[]) {
    this.emit('input', value)
    this.emit('change', value, ...extraArgs)
  }
}

/** Returns `size`, or else the global size from the plug-in's options. */
export function resolveSize(size: unknown): string {
  return size || app.globals.$ELEMENT.size
}

/** Returns `block`, and a class such as `el-input--mini` for each truthy modifier. */
export function getBlockClasses(block: string, ...modifiers: unknown[]): string[] {
  return [block, ...modifiers.filter(Boolean).map((modifier) => `${block}--${modifier}`)]
}

/** A unitless number is in pixels. */
export function toCssLength(value: unknown): string | undefined {
  if (!value && value !== 0) return undefined
  return /^[\d.]+$/.test(String(value)) ? `${value}px` : String(value)
}

export function getByPath(source: Untyped, path: string): Untyped {
  return String(path)
    .replace(/\[(\w+)\]/g, '.$1')
    .split('.')
    .reduce((object, key) => object?.[key], source)
}

export function isSameValue(a: Untyped, b: Untyped): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isSameValue(item, b[index]))
  return a instanceof Date && b instanceof Date ? a.getTime() === b.getTime() : a === b
}

/** Stops `event` for ancestor React handlers only. Native listeners still receive it. */
function stopReactPropagation(event: SyntheticEvent) {
  event.isPropagationStopped = () => true
}

/** Stops a portal's events, which React would bubble to the component that rendered it, such as a table row. */
export const portalBoundaryProps = {
  onClick: stopReactPropagation,
  onDoubleClick: stopReactPropagation,
  onKeyUp: stopReactPropagation,
  onSubmit: stopReactPropagation,
}

/** Like `portalBoundaryProps`, for an element that renders both a control and its popup. */
export const popupBoundaryProps = {
  onClick: (event: SyntheticEvent) => event.currentTarget.contains(event.target as Node) || stopReactPropagation(event),
}

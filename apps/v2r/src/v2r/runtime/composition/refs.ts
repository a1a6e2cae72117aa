/** Refs, computed values and reactive objects. */
import { createAtom } from 'mobx'
import { createComputed } from '../computed'
import { proxyField } from '../createModel'
import { getObserver, isObserved, isPlainObject, isRef, makeReactive, REF, trackShape } from '../reactive'
import { getCurrentScope } from './scope'

export interface Ref<T = Untyped> {
  value: T
}

/** The value type of a ref initialized with `T`. An empty initial value gives no type information. */
type RefValue<T> = [T] extends [null | undefined | never[]] ? Untyped : T

const triggers = new WeakMap<object, () => void>()
const deepViews = new WeakMap<object, Untyped>()
const shallowViews = new WeakMap<object, Untyped>()
const readonlySources = new WeakMap<object, Untyped>()
const shallowValues = new WeakSet<object>()

const markReadonly = <T>(value: T): T => Object.defineProperty(value, '__v_isReadonly', { value: true })

function createRef(get: () => unknown, setter: Listener = () => {}): Ref {
  const result = Object.defineProperty({ [REF]: true }, 'value', {
    enumerable: true,
    configurable: true,
    get,
    set: setter,
  })
  return result as unknown as Ref
}

export function customRef<T>(
  define: (track: () => void, trigger: () => void) => { get(): T; set(value: T): void },
): Ref<T> {
  const atom = createAtom('ref')
  const accessors = define(
    () => void atom.reportObserved(),
    () => atom.reportChanged(),
  )
  const result = createRef(accessors.get, accessors.set)
  triggers.set(result, () => atom.reportChanged())
  return result
}

function createValueRef(currentValue: Untyped, shallow: boolean): Ref {
  if (isRef(currentValue)) return currentValue
  if (!shallow) makeReactive(currentValue)
  const result = customRef((track, trigger) => ({
    get() {
      track()
      trackShape(currentValue)
      return !shallow && isRef(currentValue) ? currentValue.value : currentValue
    },
    set(value) {
      if (Object.is(value, currentValue)) return
      currentValue = shallow ? value : makeReactive(value)
      trigger()
    },
  }))
  if (shallow) shallowValues.add(result)
  return result
}

export const ref = <T = Untyped>(value?: T): Ref<RefValue<T>> => createValueRef(value, false)
export const shallowRef = <T = Untyped>(value?: T): Ref<RefValue<T>> => createValueRef(value, true)

export const triggerRef = (target: Ref): void => triggers.get(target)?.()
export const unref = (value: Untyped): Untyped => (isRef(value) ? value.value : value)

export function computed<T>(definition: (() => T) | { get(): T; set?(value: Untyped): void }): Ref<T> {
  const { get, set: setter } = typeof definition === 'function' ? { get: definition, set: undefined } : definition
  const value = createComputed(() => get(), getCurrentScope())
  // Libraries tell a computed ref from a state ref by its `effect`.
  const result = Object.defineProperty(
    createRef(() => value.get(), setter),
    'effect',
    { value },
  )
  return setter ? result : markReadonly(result)
}

export function toRef(source: Untyped, key: Untyped, fallback?: unknown): Ref {
  if (isRef(source[key])) return source[key]
  return createRef(
    () => (source[key] === undefined ? fallback : source[key]),
    (value) => (source[key] = value),
  )
}

export function toRefs(source: Untyped): Untyped {
  const entries = Object.keys(source).map((key) => [key, toRef(source, key)])
  return Array.isArray(source) ? entries.map(([, fieldRef]) => fieldRef) : Object.fromEntries(entries)
}

/** Refs inside `target` are unwrapped on read, so the result is untyped. */
export function reactive<T extends object = Untyped>(target: T): Untyped {
  return makeReactive(target)
}

export const shallowReactive = <T extends object>(target: T): T => makeReactive(target, true)

function getReadonlyView(target: Untyped, shallow: boolean): Untyped {
  if (!isPlainObject(target) || isReadonly(target) || !Object.isExtensible(target)) return target
  const views = shallow ? shallowViews : deepViews
  if (views.has(target)) return views.get(target)
  const view = markReadonly(isRef(target) ? { [REF]: true } : Object.create(Object.getPrototypeOf(target)))
  for (const key of Object.keys(target)) {
    const get = () => (shallow ? target[key] : readonly(target[key]))
    Object.defineProperty(view, key, { enumerable: true, configurable: true, get, set() {} })
  }
  views.set(target, view)
  readonlySources.set(view, target)
  if (shallow || isShallow(target)) shallowValues.add(view)
  return view
}

export const readonly = <T>(target: T): T => getReadonlyView(target, false)
export const shallowReadonly = <T>(target: T): T => getReadonlyView(target, true)
export const toRaw = <T>(value: T): T => readonlySources.get(value as object) ?? value
export const isReadonly = (value: Untyped): boolean => Boolean(value?.__v_isReadonly)
export const isReactive = (value: Untyped): boolean => isObserved(toRaw(value))
export const isProxy = (value: Untyped): boolean => isReactive(value) || isReadonly(value)
export const isShallow = (value: Untyped): boolean => shallowValues.has(value) || Boolean(getObserver(value)?.shallow)

export function proxyRefs(source: Untyped): Untyped {
  if (isReactive(source)) return source
  const unwrapped = {}
  for (const key of Object.keys(source)) proxyField(unwrapped, source, key)
  return unwrapped
}

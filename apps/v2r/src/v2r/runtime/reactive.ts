/**
 * Makes state reactive in place, with accessors backed by MobX atoms. There is no copy and no proxy, so `===`,
 * `indexOf` and writes through an alias keep working.
 */
import { createAtom, type IAtom } from 'mobx'

/** Marks a ref. A reactive field that holds a ref reads and writes its `value`. */
export const REF = Symbol('ref')
export const isRef = (value: Untyped): boolean => typeof value === 'object' && value?.[REF] === true

const rawObjects = new WeakSet<object>()
/** The model classes of components that are stored in reactive state, such as a route table in a store. */
export const componentsInState = new WeakSet<object>()

/** Tracks the set of keys or items of `value`. Libraries test for it as `value.__ob__`, and call `dep.notify()`. */
class ShapeObserver {
  /** The number of hosted component instances whose root state is `value`. */
  vmCount = 0
  private atom?: IAtom

  constructor(
    readonly value: object,
    readonly shallow: boolean,
  ) {}

  get dep(): ShapeObserver {
    return this
  }

  depend(): boolean {
    return (this.atom ??= createAtom('shape')).reportObserved()
  }

  notify(): void {
    this.atom?.reportChanged()
  }
}

export function getObserver(value: Untyped): ShapeObserver | undefined {
  const observer = typeof value === 'object' ? value?.__ob__ : undefined
  if (observer?.value === value) return observer
  // A library's proxy of an observed object counts as observed. An object that inherits from one does not.
  return observer instanceof ShapeObserver && Object.hasOwn(value, '__ob__') ? observer : undefined
}

const arrayMethods: PropertyDescriptorMap = {}
for (const method of ['push', 'pop', 'shift', 'unshift', 'splice', 'sort', 'reverse'] as const) {
  arrayMethods[method] = {
    writable: true,
    configurable: true,
    value(this: unknown[], ...args: unknown[]) {
      const result = (Array.prototype[method] as Listener).apply(this, args)
      const observer = getObserver(this)
      if (!observer?.shallow) args.forEach((item) => makeReactive(item))
      observer?.notify()
      return result
    },
  }
}

export const isObserved = (value: Untyped): boolean => getObserver(value) !== undefined
export const isPlainObject = (value: unknown): value is Record<string, Untyped> =>
  Object.prototype.toString.call(value) === '[object Object]'

/** Whether `value` is an array or object whose members may be reactive. `__v_skip` marks instances and vnodes. */
const isObservable = (value: Untyped): boolean =>
  typeof value === 'object' &&
  (Array.isArray(value) || isPlainObject(value)) &&
  !rawObjects.has(value) &&
  !(value as Untyped).__v_skip

export function markRaw<T extends object>(value: T): T {
  rawObjects.add(value)
  return value
}

export function makeReactive<T>(value: T, shallow?: boolean): T
export function makeReactive(value: Untyped, shallow = false): Untyped {
  if (isObserved(value) || !isObservable(value) || !Object.isExtensible(value)) return value
  if ('Model' in value && '$$typeof' in value) componentsInState.add(value.Model)
  // Libraries set `_isVue` on objects of their own to opt out, as Vue 2.6 allowed.
  if (isRef(value) || '$$typeof' in value || value._isVue) return value
  Object.defineProperty(value, '__ob__', {
    value: new ShapeObserver(value, shallow),
    enumerable: false,
    writable: true,
    configurable: true,
  })
  if (Array.isArray(value)) {
    Object.defineProperties(value, arrayMethods)
    if (!shallow) value.forEach((item) => makeReactive(item))
  } else {
    for (const key of Object.keys(value)) observeField(value, key, shallow)
  }
  return value
}

/** Subscribes to the keys or items of `value`. Array items have no accessors, so this recurses into arrays. */
export function trackShape(value: Untyped): void {
  if (getObserver(value)?.depend() && Array.isArray(value)) value.forEach(trackShape)
}

/** Makes the existing property `target[key]` reactive. */
export function observeField(target: Untyped, key: string, shallow = false): void {
  const descriptor = Object.getOwnPropertyDescriptor(target, key)
  defineReactive(target, key, descriptor?.get && !descriptor.set ? undefined : target[key], shallow, descriptor)
}

/** Defines the reactive property `target[key]`. If the property has accessors, it keeps delegating to them. */
export function defineReactive(
  target: Untyped,
  key: PropertyKey,
  storedValue: Untyped,
  shallow = false,
  descriptor = Object.getOwnPropertyDescriptor(target, key),
): void {
  if (descriptor?.configurable === false) return
  const getter = descriptor?.get
  const setter = descriptor?.set
  // Most fields are never read, so the atom is created on demand.
  let atom: IAtom | undefined
  if (!shallow) makeReactive(storedValue)
  Object.defineProperty(target, key, {
    enumerable: true,
    configurable: true,
    get() {
      const value = getter ? getter.call(target) : storedValue
      if ((atom ??= createAtom(String(key))).reportObserved()) trackShape(value)
      return !shallow && isRef(value) ? value.value : value
    },
    set(value) {
      const oldValue = getter ? getter.call(target) : storedValue
      if (Object.is(oldValue, value) || (getter && !setter)) return
      if (!setter && !shallow && isRef(oldValue) && !isRef(value)) {
        oldValue.value = value
        return
      }
      if (setter) setter.call(target, value)
      else storedValue = value
      if (!shallow) makeReactive(value)
      atom?.reportChanged()
    },
  })
}

const isArrayIndex = (target: unknown, key: unknown) => Array.isArray(target) && /^\d+$/.test(String(key))

/** Keys cannot be added to or removed from a hosted instance or its root state. */
const hasFixedKeys = (target: Untyped): boolean => Boolean(target._isVue || getObserver(target)?.vmCount)

/** Sets `target[key]` and notifies observers, also if the key or index is new. */
export function set<T>(target: Untyped, key: Untyped, value: T): T {
  if (target.__v_isReadonly) return value
  const observer = getObserver(target)
  if (isArrayIndex(target, key)) {
    target.length = Math.max(target.length, key)
    target.splice(key, 1, value)
  } else if (key in target && !(key in Object.prototype)) target[key] = value
  else if (hasFixedKeys(target)) return value
  else if (!observer) target[key] = value
  else {
    defineReactive(target, key, value, observer.shallow)
    observer.notify()
  }
  return value
}

/** Deletes `target[key]` and notifies observers. */
export function unset(target: Untyped, key: Untyped): void {
  if (isArrayIndex(target, key)) target.splice(key, 1)
  else if (Object.hasOwn(target, key) && !hasFixedKeys(target) && !target.__v_isReadonly) {
    delete target[key]
    getObserver(target)?.notify()
  }
}

/** Subscribes to every value nested in `value`. */
export function trackDeep(value: Untyped, visited = new Set<unknown>()): void {
  if (!isObservable(value) || visited.has(value) || Object.isFrozen(value)) return
  visited.add(value)
  getObserver(value)?.depend()
  if (isRef(value)) trackDeep(value.value, visited)
  else if (!('$$typeof' in value)) Object.values(value).forEach((item) => trackDeep(item, visited))
}

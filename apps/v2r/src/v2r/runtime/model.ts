/**
 * The base class of view models. Fields are reactive, getters are cached, and methods are bound. Members that start
 * with `$` are the instance API.
 */
import { createAtom, untracked } from 'mobx'
import type { ReactNode } from 'react'
import { toDomEvent } from './domEvent'
import { callWithErrorHandling } from './errors'
import { getHooks, type ModelDefinition } from './layers'
import { isListenerName, toAttributeName, toEventName, toKebabCase, toListenerName, toPropName } from './names'
import { addGetters, createVNodeGetters, getSlotVNodes, toVNodes } from './nodes'
import type { CommonProps } from './props'
import { isRef, set, unset } from './reactive'
import { createAttachmentRef, type ElementRef } from './refs'
import { findRegistered, registry } from './registry'
import { getAttributes } from './root'
import { nextTick } from './scheduler'
import { flattenNodes, renderSlot, type Slot } from './slots'
import { watchMember, type WatchHandler, type WatchOptions } from './watch'

/** The runtime's private state for one model. */
export class ModelInternals {
  /** The props as the parent passed them, without defaults. */
  passedProps: CommonProps = {}
  readonly passedPropsAtom = createAtom('passed props')
  readonly propDefaults: Record<string, unknown> = {}
  readonly handlers = new Map<string, Listener[]>()
  readonly provided: Record<PropertyKey, unknown> = {}
  /** The object that `setup` returned. */
  readonly setupBindings: Record<string, Untyped> = {}
  readonly onceCache = new Map<unknown, ReactNode>()
  readonly cleanups: Listener[] = []
  readonly pendingWatchers = new Set<unknown>()
  forceUpdate = () => {}
  /** True from a render until its `mounted` or `updated` hook is scheduled. */
  hasPendingHook = false
  /** False until the state is initialized. With the option `lateGetters`, getters return undefined until then. */
  hasState = false
  mounted = false
  destroyed = false
  /** Inside `KeepAlive`: the enclosing scope, and in `active` the state that the last activation hook reported. */
  keepAliveScope?: unknown
  active?: boolean

  /** The hooks that `setup` registered. */
  readonly hooks: Record<string, Listener[]> = {}

  constructor(readonly definition: ModelDefinition) {}
}

/** The next `Model` constructor returns `target`, so that a class and its mixins initialize the same object. */
export const construction: { target?: object } = {}
export const boundMethods = new WeakSet<object>()

/**
 * Returns the names under which a parent may pass the declared prop `name`, in order of precedence. `onClose` is a
 * listener for a class with the option `prefixedCallbacks`, and otherwise also stands for `propOnClose`.
 */
export function listPropSpellings({ options }: ModelDefinition, name: string): string[] {
  if (isListenerName(name)) return options.prefixedCallbacks ? [toPropName(name)] : [toPropName(name), name]
  return /^(data|aria)[A-Z]/.test(name) ? [name, toAttributeName(name)] : [toPropName(name)]
}

export class Model<Props = CommonProps> {
  static isBase = true;
  [global: `$${string}`]: Untyped

  declare props: Required<Props>
  declare $internals: ModelInternals
  declare $refs: Record<string, Untyped>
  declare $children: Untyped[]

  /** A hosted library passes `options`, to create an instance of its own with `new vm.$root.constructor(options)`. */
  constructor(options?: unknown) {
    const { target } = construction
    construction.target = undefined
    if (target) return target as this
    if (options && registry.createInstance) return registry.createInstance(options)
  }

  get refs(): Record<string, Untyped> {
    return this.$refs
  }

  set refs(value: Untyped) {
    Object.defineProperty(this, 'refs', { value, writable: true, configurable: true })
  }

  emit(event: string, ...args: unknown[]): Untyped {
    return this.$emit(event, ...args)
  }

  /** Calls the parent's listener prop, then the handlers registered with `$on`. */
  $emit(event: string, ...args: unknown[]): Untyped {
    const { passedProps, handlers, definition } = this.$internals
    const name = definition.options.listenerProps?.[event] ?? toListenerName(event)
    const parentListener =
      name in definition.props && !definition.options.prefixedCallbacks ? undefined : passedProps[name]
    // Adapters emit React synthetic events.
    const payload = args.map(toDomEvent)
    for (const handler of [parentListener, ...(handlers.get(event) ?? [])]) {
      if (typeof handler === 'function')
        untracked(() => callWithErrorHandling(handler, this, `"${event}" handler`, payload))
    }
    return this
  }

  /** Emits `result`, after it resolves if it is a promise, followed by `args`. */
  $emitResult<T>(event: string, result: T, args: Iterable<unknown> = []): T {
    const emitValue = (value: unknown) => this.$emit(event, ...(value === undefined ? [] : [value]), ...args)
    if (result instanceof Promise) result.then(emitValue)
    else emitValue(result)
    return result
  }

  $on(events: string | string[], handler: Listener): Untyped {
    const { handlers } = this.$internals
    for (const event of [events].flat()) handlers.set(event, [...(handlers.get(event) ?? []), handler])
    return this
  }

  $once(events: string | string[], handler: Listener): Untyped {
    const onceHandler: Listener = (...args) => {
      this.$off(events, onceHandler)
      return handler.apply(this, args)
    }
    return this.$on(events, Object.assign(onceHandler, { handler }))
  }

  $off(events?: string | string[], handler?: Listener): Untyped {
    const { handlers } = this.$internals
    for (const event of [events ?? [...handlers.keys()]].flat()) {
      const registered = handlers.get(event) ?? []
      const lastIndex = registered.findLastIndex((other: Untyped) => other === handler || other.handler === handler)
      handlers.set(event, handler ? registered.filter((_, index) => index !== lastIndex) : [])
    }
    return this
  }

  $watch(source: string | Listener, handler: WatchHandler, options?: WatchOptions): () => void {
    return watchMember(this, source, handler, options)
  }

  $nextTick(callback?: Listener): Promise<Untyped> {
    return nextTick(callback, this)
  }

  $forceUpdate(): void {
    this.$internals.forceUpdate()
  }

  /** Binds a method that is assigned rather than declared, such as a debounced function. */
  $method(method: Untyped): Listener {
    const bound = typeof method === 'function' ? method.bind(this) : () => {}
    boundMethods.add(bound)
    return bound
  }

  /** Returns the value that the nearest ancestor provides for `key`. A function as `fallback` is a factory. */
  $inject(key: Untyped, fallback?: Untyped): Untyped {
    for (let model = this.$parent; model; model = model.$parent) {
      if (key in model.$internals.provided) return model.$internals.provided[key]
    }
    return typeof fallback === 'function' ? fallback.call(this) : fallback
  }

  /** The passed props that the class does not declare, including listeners. */
  get $undeclared(): CommonProps {
    const { passedProps, definition } = this.$internals
    const declared = new Set(Object.keys(definition.props).flatMap((name) => listPropSpellings(definition, name)))
    return Object.fromEntries(
      Object.entries(passedProps).filter(([name]) => /^(style|children|slots)$/.test(name) || !declared.has(name)),
    )
  }

  get $attrs(): Record<string, Untyped> {
    this.$internals.passedPropsAtom.reportObserved()
    const attributes = getAttributes(this.$undeclared)
    if (this.$internals.passedProps.camelCaseAttributes) return attributes
    // Without that prop the parent's spelling is unknown, so a name in camel case is found too.
    return new Proxy(attributes, {
      get: (target, name: string) => (name in target ? target[name] : target[toKebabCase(String(name))]),
    })
  }

  get $listeners(): Record<string, Untyped> {
    this.$internals.passedPropsAtom.reportObserved()
    const entries = Object.entries(this.$undeclared).filter(([name, value]) => isListenerName(name) && value)
    const listeners = Object.fromEntries(entries.map(([name, listener]) => [toEventName(name), listener]))
    // Both `rowClick` and `row-click` are valid keys, since both are passed as `onRowClick`.
    return new Proxy(listeners, { get: (target, name) => target[toEventName(toListenerName(String(name)))] })
  }

  get $scopedSlots(): Record<string, Untyped> {
    const filledSlots = this.$passedSlots().filter(([, slot]) => typeof slot === 'function' || renderSlot(slot))
    return Object.fromEntries(
      filledSlots.map(([name, slot]) => [name, (scope: unknown) => toVNodes(renderSlot(slot, scope))]),
    )
  }

  get $slots(): Record<string, Untyped> {
    const unscoped = this.$passedSlots().filter(([, slot]) => typeof slot !== 'function' || !slot.length)
    const filledSlots = unscoped.map(([name, slot]) => [name, getSlotVNodes(slot)]).filter(([, nodes]) => nodes)
    // Code that mounts a component imperatively assigns its slots.
    const assignSlot = (_: unknown, name: string, content: ReactNode) => {
      const { passedProps } = this.$internals
      passedProps.slots = { ...passedProps.slots, [name]: flattenNodes(content) }
      return true
    }
    return new Proxy(Object.fromEntries(filledSlots), { set: assignSlot })
  }

  /** The vnode of this component in its parent's template. */
  get $vnode(): Untyped {
    const type = { name: this.$options.name, Model: this.constructor }
    return addGetters(
      { context: this.$parent, componentInstance: this },
      createVNodeGetters(type, this.$internals.passedProps),
    )
  }

  $passedSlots(): [string, Slot][] {
    const { children, slots } = this.$internals.passedProps
    return Object.entries({ default: children, ...slots })
  }

  /** Returns the content of the slot `name`, or undefined if it is empty. */
  $slot(name = 'default', scope?: unknown): ReactNode {
    const { children, slots } = this.$internals.passedProps
    return renderSlot(slots?.[name] ?? (name === 'default' ? children : undefined), scope)
  }

  /** Returns a ref that stores an element or a child model in `refs[name]`. */
  $ref(name: Untyped): ElementRef {
    return createAttachmentRef(`ref ${this.$uid} ${name}`, {
      update: (target) => this.$setRef(name, target),
      release: (target) => this.$refs[name] === target && this.$setRef(name, undefined),
    })
  }

  /** `$ref` inside `v-for`: `refs[name]` is an array, in the order in which the items were mounted. */
  $listRef(name: Untyped): ElementRef {
    // The array is mutated in place, because callers may keep a reference to it across renders.
    const updateList = (mutate: (list: unknown[]) => unknown) => {
      const list = Array.isArray(this.$refs[name]) ? this.$refs[name] : []
      mutate(list)
      return this.$setRef(name, list)
    }
    return createAttachmentRef(`ref ${this.$uid} ${name}`, {
      update: (target, isRegistered) => isRegistered ?? updateList((list) => list.push(target)),
      release: (target) => updateList((list) => list.includes(target) && list.splice(list.indexOf(target), 1)),
    })
  }

  $setRef(name: string, value: unknown): true {
    this.$refs[name] = value
    const binding = this.$internals.setupBindings[name]
    if (isRef(binding)) binding.value = value ?? null
    return true
  }

  /** Returns the component registered as `name`, or else `name` itself, as an HTML tag. */
  $component(name: Untyped): Untyped {
    if (typeof name !== 'string') return name
    return (
      findRegistered(this.$internals?.definition.components ?? {}, name) ??
      findRegistered(registry.components, name) ??
      name
    )
  }

  /** `v-once`: calls `render` once per `key`, and returns the cached content afterwards. */
  $renderOnce(key: unknown, render: () => ReactNode): ReactNode {
    const { onceCache } = this.$internals
    if (!onceCache.has(key)) onceCache.set(key, untracked(render))
    return onceCache.get(key)
  }

  $runHook(name: string, ...args: unknown[]): unknown[] {
    const hooks = [...getHooks(this.constructor, name), ...(this.$internals.hooks[name] ?? [])]
    const results = untracked(() => hooks.map((hook) => callWithErrorHandling(hook, this, `${name} hook`, args)))
    this.$emit(`hook:${name}`, ...args)
    return results
  }

  $destroy(): void {
    const internals = this.$internals
    if (internals.destroyed) return
    internals.destroyed = true
    this.$runHook('beforeDestroy')
    if (this.$parent) this.$parent.$children = this.$parent.$children.filter((child: unknown) => child !== this)
    internals.cleanups.splice(0).forEach((cleanup) => cleanup())
    this.$children.forEach((child) => child.$destroy())
    this.$runHook('destroyed')
    internals.handlers.clear()
    internals.passedProps = {}
  }
}

Object.assign(Model.prototype, { $set: set, $delete: unset })

// Aliases for code that reads `_uid`, `_data` or `_props` through a cast, an alias or another component.
for (const name of ['uid', 'data', 'props']) {
  Object.defineProperty(Model.prototype, `_${name}`, {
    get() {
      return this[`$${name}`]
    },
    set(value) {
      Object.defineProperty(this, `_${name}`, { value, writable: true, configurable: true })
    },
  })
}

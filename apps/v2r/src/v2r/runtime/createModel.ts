/** Instantiates a model class, in Vue's order: props, methods, getters, state, watchers, then `created`. */
import { untracked } from 'mobx'
import { createComputed, type Computed } from './computed'
import { callWithErrorHandling } from './errors'
import { getHooks, getModelDefinition } from './layers'
import { boundMethods, construction, listPropSpellings, ModelInternals } from './model'
import { toKebabCase } from './names'
import type { CommonProps } from './props'
import { isPlainObject, isRef, makeReactive, markRaw, observeField } from './reactive'
import { registry } from './registry'
import { allocateOrder } from './scheduler'

/** The model whose `setup` is running. */
export const setupContext: { model?: Untyped } = {}

/** `options` are the constructor options of a root instance, such as `data`, `router` and `store`. */
export function createModel(
  Class: Untyped,
  passedProps: CommonProps,
  parent?: Untyped,
  options: Untyped = {},
): Untyped {
  const definition = getModelDefinition(Class)
  const model = markRaw(Object.create(Class.prototype))
  const hiddenFields = {
    $internals: new ModelInternals(definition),
    $uid: allocateOrder(),
    $parent: parent,
    $root: parent?.$root ?? model,
    $children: [],
    $refs: {},
    $el: undefined,
    $data: {},
    props: {},
    $options: {
      ...definition.options,
      components: { ...registry.components, ...definition.components },
      directives: { ...registry.directives, ...definition.directives },
      filters: { ...registry.filters, ...definition.filters },
      methods: Object.fromEntries([...definition.members].map(([name, member]) => [name, member.value])),
      propsData: passedProps,
      ...options,
      data: () => createInitialState(model),
    },
  }
  for (const [name, value] of Object.entries({ ...hiddenFields, $props: hiddenFields.props })) {
    Object.defineProperty(model, name, { value, writable: true, configurable: true })
  }
  parent?.$children.push(model)
  model.$internals.passedProps = passedProps
  untracked(() => {
    // The router, store and i18n instances attach themselves to the root that has them as options.
    for (const option of Object.values<Untyped>({ ...definition.options, ...options })) option?.connectToRoot?.(model)
    model.$runHook('beforeCreate')
    defineProps(model)
    runSetup(model)
    defineMembers(model)
    callWithErrorHandling(() => defineState(model, options.data), model, 'data')
    model.$internals.hasState = true
    model.$runHook('watch')
    for (const provided of model.$runHook('provide')) Object.assign(model.$internals.provided, provided)
    model.$runHook('created')
  })
  return model
}

/** Updates `model` with the props of its parent's latest render. */
export function receiveProps(model: Untyped, passedProps: CommonProps): void {
  model.$internals.passedProps = model.$options.propsData = passedProps
  for (const name of Object.keys(model.props)) model.props[name] = resolvePropValue(model, name)
  model.$internals.passedPropsAtom.reportChanged()
}

export function resolvePropValue(model: Untyped, name: string): unknown {
  const { passedProps, definition, propDefaults: defaults } = model.$internals as ModelInternals
  const [spelling, alternative = spelling] = listPropSpellings(definition, name)
  const value = passedProps[spelling] === undefined ? passedProps[alternative] : passedProps[spelling]
  if (definition.flags.has(name) && (value === '' || value === toKebabCase(name))) return true
  if (value !== undefined) return value
  const fallback = definition.props[name]
  if (typeof fallback !== 'function') return fallback
  if (!(name in defaults)) defaults[name] = makeReactive(fallback.call(model))
  return defaults[name]
}

/** Defines `model[name]` as an accessor for `source[name]`. Mixins and other components read it that way. */
export function proxyField(model: Untyped, source: Untyped, name: string): void {
  if (name === 'props') return
  Object.defineProperty(model, name, {
    enumerable: true,
    configurable: true,
    get: () => (isRef(source[name]) ? source[name].value : source[name]),
    set(value) {
      if (isRef(source[name]) && !isRef(value)) source[name].value = value
      else source[name] = value
    },
  })
}

function defineProps(model: Untyped): void {
  for (const name of Object.keys(model.$internals.definition.props)) {
    model.props[name] = resolvePropValue(model, name)
    observeField(model.props, name, Boolean(model.$parent))
    proxyField(model, model.props, name)
  }
}

/** Returns a proxy that forwards every read to the current value of `model[name]`. */
export function createLiveView(model: Untyped, name: string): Untyped {
  return new Proxy(
    {},
    {
      get: (_, key) => model[name][key],
      has: (_, key) => key in model[name],
      ownKeys: () => Reflect.ownKeys(model[name]),
      getOwnPropertyDescriptor: (_, key) => Object.getOwnPropertyDescriptor(model[name], key),
    },
  )
}

/** Calls `setup` with the props and the setup context of `model`, and returns its result. */
export function callSetup(model: Untyped, setup: Listener): Untyped {
  const context = {
    attrs: createLiveView(model, '$attrs'),
    listeners: createLiveView(model, '$listeners'),
    slots: createLiveView(model, '$scopedSlots'),
    emit: model.$emit.bind(model),
    expose: (members: object = {}) => Object.keys(members).forEach((name) => proxyField(model, members, name)),
    root: model.$root,
    parent: model.$parent,
    refs: model.$refs,
  }
  const outerModel = setupContext.model
  setupContext.model = model
  const result = callWithErrorHandling(setup, model, 'setup', [model.$props, context])
  setupContext.model = outerModel
  return result
}

function runSetup(model: Untyped): void {
  const setup = getHooks(model.constructor, 'setup').at(-1)
  if (!setup) return
  const result = callSetup(model, setup)
  if (typeof result === 'function') model.$setupRender = result
  else {
    const bindings = Object.assign(model.$internals.setupBindings, result)
    for (const name of Object.keys(bindings)) proxyField(model, bindings, name)
  }
}

function defineMembers(model: Untyped): void {
  const { definition } = model.$internals
  for (const [name, { value, get, set }] of definition.members as Map<string, Untyped>) {
    if (name in model.props) continue
    let getter: Computed | undefined
    const computeValue = () => get.call(model, model)
    const readCachedValue = () =>
      definition.options.lateGetters && !model.$internals.hasState
        ? undefined
        : (getter ??= createComputed(computeValue, model.$internals)).get()
    const readValue = definition.uncached.has(name) ? computeValue : readCachedValue
    const member = get
      ? { get: readValue, set: set?.bind(model) ?? (() => {}) }
      : { value: model.$method(value), writable: true }
    Object.defineProperty(model, name, { ...member, configurable: true })
  }
}

/** Recursively copies into `target` the keys of `defaults` that it lacks. */
function mergeDefaults(target: Untyped, defaults: Untyped): unknown {
  if (target === defaults || !isPlainObject(target) || !isPlainObject(defaults)) return target
  for (const key of Object.keys(defaults))
    target[key] = key in target ? mergeDefaults(target[key], defaults[key]) : defaults[key]
  return target
}

/** Runs each layer's field initializers and `data` method on `target`, and returns the merged state. */
function collectState(model: Untyped, target: Untyped): Record<string, unknown> {
  const state: Record<string, unknown> = {}
  const existingKeys = new Set(Object.keys(target))
  for (const Layer of model.$internals.definition.constructors) {
    construction.target = target
    Reflect.construct(Layer, [])
    const fields = Object.entries<Untyped>(Object.getOwnPropertyDescriptors(target)).filter(
      ([name, field]) =>
        field.enumerable && 'value' in field && !existingKeys.has(name) && !boundMethods.has(field.value),
    )
    const layerState = { ...Object.fromEntries(fields.map(([name, field]) => [name, field.value])) }
    Object.assign(layerState, Layer.prototype.data?.call(model, model))
    for (const [name, value] of Object.entries(layerState)) {
      state[name] = mergeDefaults(value, state[name])
      if (name !== 'props') target[name] = state[name]
    }
  }
  return state
}

function defineState(model: Untyped, extraData: Untyped): void {
  const state = collectState(model, model)
  Object.assign(state, typeof extraData === 'function' ? extraData.call(model, model) : extraData)
  model.$data = makeReactive(state)
  for (const name of Object.keys(state)) proxyField(model, name in model.props ? model.props : state, name)
}

/** Returns a new copy of the initial state, for `$options.data()`. */
function createInitialState(model: Untyped): Record<string, unknown> {
  const scratch = Object.create(model)
  for (const name of Object.keys(model.$data)) {
    // The first write defines a data property on `scratch`, so the model's state is not modified.
    const field = { enumerable: true, writable: true, configurable: true }
    const defineField = (value: unknown) => Object.defineProperty(scratch, name, { ...field, value })
    if (name !== 'props')
      Object.defineProperty(scratch, name, { configurable: true, get: () => model[name], set: defineField })
  }
  const state = collectState(model, scratch)
  // Closures in the new state capture `scratch` as `this`. Without own properties, it delegates to the model.
  for (const name of Object.getOwnPropertyNames(scratch)) delete scratch[name]
  return state
}

/** Class-based store modules: fields are state, accessors are getters, and decorators mark mutations and actions. */

interface ModuleSettings {
  name?: string
  namespaced?: boolean
  /** Registers the module in `store` when the class is defined. */
  dynamic?: boolean
  store?: Untyped
  stateFactory?: boolean
  preserveState?: boolean
}

interface ActionSettings {
  /** The mutation that is committed with the action's result. */
  commit?: string
  /** The state keys that a `MutationAction` writes. Defaults to all keys of its result. */
  mutate?: string[]
  root?: boolean
  rawError?: boolean
}

export const config: { rawError?: boolean } = {}
const settingsByClass = new WeakMap<object, ModuleSettings>()
const accessors = new WeakMap<object, Map<unknown, Untyped>>()

export class VuexModule<_State = Untyped, _Root = Untyped> {
  /** The action context. Defined only inside an action. */
  declare context: Untyped
}

/** Returns `this` for a getter or an action: a proxy for the state and getters of `context`. */
function createContextView(context: Untyped): Untyped {
  const readMember = (name: string) =>
    name === 'context' ? context : name in context.state ? context.state[name] : context.getters[name]
  return new Proxy({}, { get: (_, name) => readMember(String(name)) })
}

function addHandler(prototype: Untyped, table: string, name: string, handler: unknown): void {
  const Class = prototype.constructor
  Class[table] = { ...Class[table], [name]: handler }
}

function defineModule(Class: Untyped, settings: ModuleSettings): void {
  const makeState = () =>
    Object.fromEntries(Object.entries(new Class({})).filter(([, value]) => typeof value !== 'function'))
  Class.state = settings.stateFactory ? makeState : makeState()
  Class.namespaced ||= settings.namespaced
  for (let prototype = Class.prototype; prototype !== Object.prototype; prototype = Object.getPrototypeOf(prototype)) {
    for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (!get || (prototype !== Class.prototype && Class.getters?.[name])) continue
      const boundGetter: Listener = (state, getters, rootState, rootGetters) =>
        get.call(createContextView({ state, getters, rootState, rootGetters }))
      addHandler(Class.prototype, 'getters', name, boundGetter)
    }
  }
  settingsByClass.set(Class, settings)
  if (settings.dynamic) settings.store.registerModule(settings.name, Class, { preserveState: settings.preserveState })
}

export function Module(classOrSettings: Untyped): Untyped {
  if (typeof classOrSettings === 'function') return defineModule(classOrSettings, {})
  return (Class: Untyped) => defineModule(Class, classOrSettings)
}

/** Returns an accessor with the members of `Class`, which reads and writes `store`. */
export function getModule<M>(
  Class: new (...args: Untyped[]) => M,
  store: Untyped = settingsByClass.get(Class)?.store,
): M {
  const { name } = settingsByClass.get(Class) ?? {}
  const accessorsByStore = accessors.get(Class) ?? new Map()
  if (accessorsByStore.size && (!store || accessorsByStore.has(store)))
    return accessorsByStore.get(store) ?? [...accessorsByStore.values()][0]
  if (!name || !store) throw new Error(`getModule(${Class.name}) requires the module option "name", and a store.`)
  const { namespaced, getters, mutations, actions } = Class as Untyped
  const prefix = namespaced ? `${name}/` : ''
  const getState = () => name.split('/').reduce((parentState, key) => parentState[key], store.state)
  const accessor: Untyped = { store }
  for (const key of Object.keys(getState()))
    Object.defineProperty(accessor, key, { configurable: true, get: () => getState()[key] })
  for (const key of Object.keys(getters ?? {}))
    Object.defineProperty(accessor, key, { get: () => store.getters[prefix + key] })
  for (const key of Object.keys(mutations ?? {}))
    accessor[key] = (payload: unknown) => store.commit(prefix + key, payload)
  for (const key of Object.keys(actions ?? {}))
    accessor[key] = async (payload: unknown) => store.dispatch(prefix + key, payload)
  accessors.set(Class, accessorsByStore.set(store, accessor))
  return accessor
}

export function Mutation(prototype: object, name: string, { value }: PropertyDescriptor): void {
  addHandler(prototype, 'mutations', name, (state: unknown, payload: unknown) => value.call(state, payload))
}

/** Returns a decorator that can be applied with or without a settings argument. */
function createDecorator(
  decorate: (settings: ActionSettings, prototype: object, name: string, method: Listener) => void,
) {
  return (prototypeOrSettings: Untyped, name?: string, member?: PropertyDescriptor): Untyped =>
    name
      ? decorate({}, prototypeOrSettings, name, member!.value)
      : (prototype: object, key: string, { value }: PropertyDescriptor) =>
          decorate(prototypeOrSettings ?? {}, prototype, key, value)
}

export const Action = createDecorator(({ commit, root, rawError = config.rawError }, prototype, name, method) => {
  async function runAction(this: unknown, context: Untyped, payload: unknown) {
    const Class = prototype.constructor as Untyped
    try {
      const self = settingsByClass.get(Class)?.name
        ? Object.assign(getModule<object>(Class, this), { context })
        : createContextView(context)
      const result = await method.call(self, payload)
      if (commit) context.commit(commit, result)
      return result
    } catch (error) {
      throw rawError ? error : new Error(`Could not perform action ${name}`, { cause: error })
    }
  }
  addHandler(prototype, 'actions', name, { root, handler: runAction })
})

export const MutationAction = createDecorator(({ mutate, root }, prototype, name, method) => {
  addHandler(prototype, 'mutations', name, (state: Untyped, result: Untyped) => {
    for (const key of mutate ?? Object.keys(result)) state[key] = result[key]
  })
  const runAction = async (context: Untyped, payload: unknown) => {
    const result = await method.call(createContextView(context), payload)
    if (result !== undefined) context.commit(name, result)
  }
  addHandler(prototype, 'actions', name, { root, handler: runAction })
})

/**
 * Vuex 3's store: modules with state, mutations, actions and cached getters. Members that start with `_` are Vuex's
 * internals that apps and plug-ins use.
 */
import { observable, untracked } from 'mobx'
import { createModel } from '../createModel'
import { Model } from '../model'
import { makeReactive, markRaw, set, trackShape, unset } from '../reactive'
import { defineGlobal, getService, provideService } from '../services'
import { createComputed, createWatcher, type WatchOptions } from '../watch'
import { ModuleTree, StoreModule } from './modules'
import type { Commit, Dispatch, LocalContext, ModuleOptions, StoreOptions } from './types'

defineGlobal('$store', (model) => getService('$store', model))

/** Accepts `(type, payload, options)` and `({ type, ...payload }, options)`. */
const normalizeArguments = (type: Untyped, payload: Untyped, options?: Untyped) =>
  type?.type ? [type.type, type, payload] : [type, payload, options]

function addSubscriber<T>(list: T[], subscriber: T, options?: { prepend?: boolean }): () => void {
  if (!list.includes(subscriber)) list[options?.prepend ? 'unshift' : 'push'](subscriber)
  return () => void (list.includes(subscriber) && list.splice(list.indexOf(subscriber), 1))
}

export class Store<State = Untyped> {
  readonly getters: Untyped = {};
  [member: string]: Untyped
  readonly _modules: ModuleTree
  _modulesNamespaceMap: Record<string, StoreModule> = Object.create(null)
  _mutations: Record<string, Listener[]> = Object.create(null)
  _actions: Record<string, Listener[]> = Object.create(null)
  _wrappedGetters: Record<string, Listener> = Object.create(null)
  readonly _subscribers: Listener[] = []
  readonly _actionSubscribers: Record<string, Listener | undefined>[] = []
  _committing = false
  private readonly root = observable.box<Untyped>(undefined, { deep: false })
  private readonly getterCleanups: Listener[] = []
  private model: Untyped

  constructor(options: StoreOptions = {}) {
    markRaw(this)
    this.commit = this.commit.bind(this)
    this.dispatch = this.dispatch.bind(this)
    this.strict = options.strict ?? false
    this._modules = new ModuleTree(options)
    this.replaceState(this._modules.root.state)
    this.installModule([], false)
    this.resetGetters()
    for (const plugin of options.plugins ?? []) plugin(this)
  }

  get state(): State & Record<string, Untyped> {
    trackShape(this.root.get())
    return this.root.get()
  }

  /** A model, through which actions reach `$set` and the members that plug-ins add, such as `$http`. */
  get _vm(): Untyped {
    const readState = () => this.state
    const data = () => Object.defineProperty({}, '$$state', { enumerable: true, get: readState })
    return (this.model ??= createModel(class extends Model {}, {}, undefined, { data }))
  }

  get _watcherVM(): Untyped {
    return this._vm
  }

  /** Called by the root model that has this store as an option. */
  connectToRoot(root: Untyped): void {
    provideService('$store', root, this)
  }

  commit(...args: Parameters<Commit>): Untyped {
    const [type, payload] = normalizeArguments(args[0], args[1])
    const handlers = this._mutations[type]
    if (!handlers) return console.warn(`Unknown mutation: ${type}`)
    this._withCommit(() => handlers.forEach((handler) => handler(payload)))
    for (const subscriber of this._subscribers.slice()) subscriber({ type, payload }, this.state)
  }

  dispatch(...args: Parameters<Dispatch>): Untyped {
    const [type, payload] = normalizeArguments(args[0], args[1])
    const handlers = this._actions[type]
    if (!handlers) return console.warn(`Unknown action: ${type}`)
    const action = { type, payload }
    this.notifyActionSubscribers('before', action)
    const results: Promise<unknown>[] = handlers.map((handler) => handler(payload))
    return (results.length > 1 ? Promise.all(results) : results[0]).then(
      (result: unknown) => {
        this.notifyActionSubscribers('after', action)
        return result
      },
      (error: unknown) => {
        this.notifyActionSubscribers('error', action, error)
        throw error
      },
    )
  }

  subscribe(subscriber: Listener, options?: { prepend?: boolean }): () => void {
    return addSubscriber(this._subscribers, subscriber, options)
  }

  subscribeAction(subscriber: Listener | Record<string, Listener>, options?: { prepend?: boolean }): () => void {
    return addSubscriber(
      this._actionSubscribers,
      typeof subscriber === 'function' ? { before: subscriber } : subscriber,
      options,
    )
  }

  watch(getter: Listener, callback: Listener, options?: WatchOptions): () => void {
    return createWatcher(() => getter(this.state, this.getters), callback, options)
  }

  replaceState(state: Untyped): void {
    this.root.set(makeReactive(state))
  }

  hasModule(path: string | string[]): boolean {
    return this._modules.isRegistered([path].flat())
  }

  registerModule(path: string | string[], options: Untyped, { preserveState = false } = {}): void {
    const keys = [path].flat()
    const parent = this._modules.get(keys.slice(0, -1))
    if (!parent) throw new Error(`Cannot register module "${keys.join('/')}": its parent is not registered.`)
    untracked(() => {
      parent._children[keys.at(-1)!] = new StoreModule(options, true)
      this.installModule(keys, preserveState)
      this.resetGetters()
    })
  }

  unregisterModule(path: string | string[]): void {
    const keys = [path].flat()
    const [parentPath, key] = [keys.slice(0, -1), keys.at(-1)!]
    if (this._modules.get(keys)?.runtime) delete this._modules.get(parentPath)._children[key]
    untracked(() => unset(this.getNestedState(parentPath), key))
    this.reinstallModules()
  }

  hotUpdate(options: ModuleOptions): void {
    this._modules.root.update(options)
    this.reinstallModules()
  }

  _withCommit(mutate: () => void): void {
    const wasCommitting = this._committing
    this._committing = true
    try {
      mutate()
    } finally {
      this._committing = wasCommitting
    }
  }

  /** Returns the getters of `namespace`, which ends in a slash, by their unqualified names. */
  localGetters(namespace: string): Untyped {
    const qualifyName = (name: string | symbol) => namespace + String(name)
    return new Proxy(
      {},
      {
        get: (_, name) => this.getters[qualifyName(name)],
        has: (_, name) => qualifyName(name) in this.getters,
        ownKeys: () =>
          Object.keys(this.getters).flatMap((name) => (name.startsWith(namespace) ? name.slice(namespace.length) : [])),
        getOwnPropertyDescriptor: (_, name) => Object.getOwnPropertyDescriptor(this.getters, qualifyName(name)),
      },
    )
  }

  private getNestedState(path: string[]): Untyped {
    return path.reduce((state, key) => state[key], this.state as Untyped)
  }

  private notifyActionSubscribers(phase: string, action: unknown, ...extraArgs: unknown[]): void {
    try {
      for (const subscriber of this._actionSubscribers.slice()) subscriber[phase]?.(action, this.state, ...extraArgs)
    } catch (error) {
      console.warn(error)
    }
  }

  private reinstallModules(): void {
    for (const table of ['_mutations', '_actions', '_wrappedGetters', '_modulesNamespaceMap'])
      Object.assign(this, { [table]: Object.create(null) })
    this.installModule([], true)
    this.resetGetters()
  }

  private installModule(path: string[], preserveState: boolean): void {
    const module: StoreModule = this._modules.get(path)
    const namespace = this._modules.getNamespace(path)
    if (module.namespaced) this._modulesNamespaceMap[namespace] = module
    if (path.length && !preserveState) set(this.getNestedState(path.slice(0, -1)), path.at(-1), module.state)
    module.context = this.createContext(path, namespace)
    this.addHandlers(module, namespace)
    for (const key of Object.keys(module._children)) this.installModule([...path, key], preserveState)
  }

  private createContext(path: string[], namespace: string): LocalContext {
    const addNamespace =
      (method: 'commit' | 'dispatch'): Commit =>
      (...args) => {
        const [type, payload, settings] = normalizeArguments(args[0], args[1], args[2])
        return this[method](settings?.root ? type : namespace + type, payload)
      }
    const readState = () => this.getNestedState(path)
    return {
      commit: addNamespace('commit'),
      dispatch: addNamespace('dispatch'),
      getters: namespace ? this.localGetters(namespace) : this.getters,
      get state() {
        return readState()
      },
    }
  }

  private addHandlers({ _rawModule: options, context }: StoreModule, namespace: string): void {
    for (const [name, mutation] of Object.entries(options.mutations ?? {})) {
      const handlers = (this._mutations[namespace + name] ??= [])
      handlers.push((payload) => mutation.call(this, context.state, payload))
    }
    for (const [name, action] of Object.entries<Untyped>(options.actions ?? {})) {
      const handlers = (this._actions[action.root ? name : namespace + name] ??= [])
      handlers.push((payload) => {
        const actionContext = { ...context, rootGetters: this.getters, rootState: this.state }
        return Promise.resolve((action.handler ?? action).call(this, actionContext, payload))
      })
    }
    for (const [name, getter] of Object.entries(options.getters ?? {}))
      this._wrappedGetters[namespace + name] ??= () => getter(context.state, context.getters, this.state, this.getters)
  }

  /** Discards every cached value, because a getter may have read another that was missing or is now replaced. */
  private resetGetters(): void {
    const cleanups = this.getterCleanups.splice(0)
    for (const name of Object.keys(this.getters)) delete this.getters[name]
    for (const [name, getter] of Object.entries(this._wrappedGetters)) {
      const value = createComputed(() => getter(this), { cleanups: this.getterCleanups })
      Object.defineProperty(this.getters, name, { enumerable: true, configurable: true, get: () => value.get() })
    }
    for (const cleanup of cleanups) cleanup()
  }
}

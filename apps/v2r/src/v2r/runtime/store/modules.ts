/** The tree of a store's modules. Apps and plug-ins read it as `store._modules`, so its members have Vuex's names. */
import type { LocalContext, ModuleOptions } from './types'

export class StoreModule {
  readonly _children: Record<string, StoreModule> = Object.create(null)
  /** The initial state. The current state is `context.state`. */
  readonly state: Untyped
  declare context: LocalContext

  /** `runtime` is true for a module that `registerModule` added. No other can be unregistered. */
  constructor(
    readonly _rawModule: ModuleOptions,
    readonly runtime: boolean,
  ) {
    const { state, modules } = _rawModule
    this.state = (typeof state === 'function' ? state() : state) || {}
    for (const [key, child] of Object.entries(modules ?? {})) this._children[key] = new StoreModule(child, runtime)
  }

  get namespaced(): boolean {
    return Boolean(this._rawModule.namespaced)
  }

  getChild(key: string): Untyped {
    return this._children[key]
  }

  hasChild(key: string): boolean {
    return key in this._children
  }

  /** Replaces the handlers of this module and of its existing descendants. State is unaffected. */
  update({ namespaced, getters, mutations, actions, modules }: ModuleOptions): void {
    const tables = Object.entries({ getters, mutations, actions }).filter(([, table]) => table)
    Object.assign(this._rawModule, { namespaced }, Object.fromEntries(tables))
    for (const [key, child] of Object.entries(modules ?? {})) this._children[key]?.update(child)
  }
}

export class ModuleTree {
  readonly root: StoreModule

  constructor(options: ModuleOptions) {
    this.root = new StoreModule(options, false)
  }

  get(path: string[]): Untyped {
    return path.reduce((module, key) => module?.getChild(key), this.root as Untyped)
  }

  isRegistered(path: string[]): boolean {
    return Boolean(this.get(path))
  }

  /** Returns the prefix of the module's types and getters, such as `cart/notes/`. */
  getNamespace(path: string[]): string {
    return path.map((key, depth) => (this.get(path.slice(0, depth + 1)).namespaced ? `${key}/` : '')).join('')
  }
}

type Table<T> = Record<string, T>

export type Commit = (type: Untyped, ...payloadAndOptions: Untyped[]) => Untyped
export type Dispatch = Commit

/** The store's API, scoped to one module. */
export interface LocalContext {
  readonly state: Untyped
  readonly getters: Untyped
  commit: Commit
  dispatch: Dispatch
}

export interface ModuleOptions {
  namespaced?: boolean
  state?: Untyped
  getters?: Table<Listener>
  mutations?: Table<Listener>
  actions?: Table<Listener | { root?: boolean; handler: Listener }>
  modules?: Table<Untyped>
}

export interface StoreOptions extends ModuleOptions {
  plugins?: Untyped[]
  /** `strict` and `devtools` are accepted and ignored. */
  [other: string]: Untyped
}

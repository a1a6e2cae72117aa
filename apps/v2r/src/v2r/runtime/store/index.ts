import { createNamespacedHelpers, mapActions, mapGetters, mapMutations, mapState } from './helpers'
import { Store } from './store'

/** A plug-in that logs each mutation. */
export function createLogger(_options?: unknown): (store: Store) => void {
  return (store) => void store.subscribe(({ type, payload }) => console.debug(`mutation ${type}`, payload))
}

export function install(): void {}

export type { Commit, Dispatch, StoreOptions } from './types'
export { createNamespacedHelpers, mapActions, mapGetters, mapMutations, mapState, Store }
export default { createLogger, createNamespacedHelpers, install, mapActions, mapGetters, mapMutations, mapState, Store }

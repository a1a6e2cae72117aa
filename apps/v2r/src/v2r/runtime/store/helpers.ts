/** Vuex's `map*` helpers, which generate a model's getters and methods from names in the store. */
import type { LocalContext } from './types'

type Mapper = (namespaceOrNames: Untyped, names?: Untyped) => Record<string, Listener>

/** `invoke` receives the model, the module, the mapped name or function, and the call's arguments. */
function createMapper(
  invoke: (model: Untyped, module: LocalContext, entry: Untyped, args: unknown[]) => unknown,
): Mapper {
  return (namespaceOrNames, namespacedNames) => {
    const [namespace, names] =
      typeof namespaceOrNames === 'string'
        ? [namespaceOrNames.replace(/\/?$/, '/'), namespacedNames]
        : ['', namespaceOrNames]
    const entries = Array.isArray(names) ? names.map((name) => [name, name]) : Object.entries(names ?? {})
    const members = entries.map(([name, entry]) => [
      name,
      function (this: Untyped, ...args: unknown[]) {
        const module = namespace ? this.$store._modulesNamespaceMap[namespace]?.context : this.$store
        return module && invoke(this, module, entry, args)
      },
    ])
    return Object.fromEntries(members)
  }
}

const createCallMapper = (method: 'commit' | 'dispatch') =>
  createMapper((model, module, entry, args) =>
    typeof entry === 'function'
      ? entry.call(model, module[method], ...args)
      : module[method](entry, args[0], args[1] as Untyped),
  )

export const mapState = createMapper((model, { state, getters }, entry) =>
  typeof entry === 'function' ? entry.call(model, state, getters) : state[entry],
)
export const mapGetters = createMapper((_, { getters }, entry) => getters[entry])
export const mapMutations = createCallMapper('commit')
export const mapActions = createCallMapper('dispatch')

export function createNamespacedHelpers(namespace: string) {
  const bindNamespace = (map: Mapper) => (names: Untyped) => map(namespace, names)
  return {
    mapState: bindNamespace(mapState),
    mapGetters: bindNamespace(mapGetters),
    mapMutations: bindNamespace(mapMutations),
    mapActions: bindNamespace(mapActions),
  }
}

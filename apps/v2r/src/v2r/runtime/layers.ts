/**
 * Merges a model class and its mixins, the layers. A later layer overrides members; all layers' hooks and watchers run.
 */
import { registry } from './registry'

export const HOOKS = new Set(
  `beforeCreate created beforeMount mounted beforeUpdate updated activated deactivated beforeDestroy destroyed
   errorCaptured beforeRouteUpdate beforeRouteLeave constructor data provide setup watch render`.split(/\s+/),
)
const TABLES = ['props', 'options', 'components', 'directives', 'filters', 'methods', 'getters'] as const

export interface ModelDefinition extends Record<(typeof TABLES)[number], Record<string, Untyped>> {
  /** Every merged class, base first. */
  layers: Untyped[]
  /** The classes to construct. Superclasses are omitted, since `super()` runs their constructors. */
  constructors: Untyped[]
  members: Map<string, PropertyDescriptor>
  flags: Set<string>
  /** The names of getters that are evaluated on every read. */
  uncached: Set<string>
  globalMixinCount: number
}

const definitionCache = new WeakMap<object, ModelDefinition>()
const getOwnMember = (Class: Untyped, name: string) => (Object.hasOwn(Class, name) ? Class[name] : undefined)

export function getModelDefinition(Class: Untyped): ModelDefinition {
  const cachedDefinition = definitionCache.get(Class)
  if (cachedDefinition?.globalMixinCount === registry.mixins.length) return cachedDefinition
  const layers = new Set<Untyped>()
  const constructors = new Set<Untyped>()
  const addMixin = (mixin: Untyped) => {
    const Layer = registry.hostMixin?.(mixin) ?? mixin.Model ?? mixin
    if (typeof Layer !== 'function') throw new TypeError(`A mixin must be a model class, but has type ${typeof Layer}.`)
    addInheritanceChain(Layer)
    constructors.add(Layer)
  }
  const addInheritanceChain = (Layer: Untyped) => {
    if (getOwnMember(Layer, 'isBase')) return
    addInheritanceChain(Object.getPrototypeOf(Layer))
    getOwnMember(Layer, 'mixins')?.forEach(addMixin)
    layers.add(Layer)
  }
  ;[...registry.mixins, Class].forEach(addMixin)

  const definition = {
    layers: [...layers],
    constructors: [...constructors],
    members: new Map(),
    flags: new Set([...layers].flatMap((Layer) => getOwnMember(Layer, 'flags') ?? [])),
    uncached: new Set([...layers].flatMap((Layer) => getOwnMember(Layer, 'uncached') ?? [])),
    globalMixinCount: registry.mixins.length,
  } as ModelDefinition
  for (const table of TABLES)
    definition[table] = Object.assign({}, ...definition.layers.map((Layer) => getOwnMember(Layer, table)))
  for (const flag of Object.getOwnPropertySymbols(definition.props)) definition.flags.add(flag.description!)
  for (const Layer of layers) {
    for (const [name, value] of Object.entries(getOwnMember(Layer, 'methods') ?? {}))
      definition.members.set(name, { value })
    for (const [name, getter] of Object.entries<Untyped>(getOwnMember(Layer, 'getters') ?? {})) {
      definition.members.set(name, typeof getter === 'function' ? { get: getter } : getter)
    }
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(Layer.prototype))) {
      if (!HOOKS.has(name)) definition.members.set(name, member)
    }
  }
  definitionCache.set(Class, definition)
  return definition
}

/**
 * Returns each layer's own implementation of the hook `name`, base first. `side` selects instance or static methods.
 */
export function getHooks(Class: Untyped, name: string, side: 'instance' | 'static' = 'instance'): Listener[] {
  return getModelDefinition(Class).layers.flatMap(
    (Layer) => getOwnMember(side === 'static' ? Layer : Layer.prototype, name) ?? [],
  )
}

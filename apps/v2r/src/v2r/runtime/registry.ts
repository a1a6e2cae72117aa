/** Globally registered components, directives, filters, mixins and providers. */
import { capitalizeName, toCamelCase } from './names'

export const registry = {
  components: {} as Record<string, Untyped>,
  directives: {} as Record<string, Untyped>,
  filters: {} as Record<string, Untyped>,
  mixins: [] as Untyped[],
  /** Components that wrap every root, outermost first. */
  providers: [] as Untyped[],
  /** Set by `compat`. Returns the React component for a hosted library's definition, and undefined for other values. */
  hostComponent: undefined as Listener | undefined,
  /** Set by `compat`. Returns the model class for a hosted library's mixin, and undefined for other values. */
  hostMixin: undefined as Listener | undefined,
  /** Set by `compat`. Returns `new Vue(options)`. */
  createInstance: undefined as Listener | undefined,
}

/** Looks up a `name` such as `base-button` as it is, then as `baseButton`, then as `BaseButton`. */
export function findRegistered(table: Record<string, Untyped>, name: string): Untyped {
  const registeredName = [name, toCamelCase(name), capitalizeName(toCamelCase(name))].find((key) =>
    Object.hasOwn(table, key),
  )
  return registeredName && table[registeredName]
}

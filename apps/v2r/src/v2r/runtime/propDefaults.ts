import { toCamelCase } from './names'
import { isPlainObject } from './reactive'

/** Converts Vue prop declarations that are known only at run time to the table of defaults in `static props`. */
export function propDefaults(declared: Untyped): Record<string, Untyped> {
  const entries = Array.isArray(declared) ? declared.map((name) => [name, null]) : Object.entries(declared ?? {})
  const defaults: Record<PropertyKey, Untyped> = {}
  for (const [declaredName, declaration] of entries) {
    const name = toCamelCase(declaredName)
    const prop = isPlainObject(declaration) ? declaration : { type: declaration }
    const types = [prop.type].flat()
    const fallback = 'default' in prop ? prop.default : types.includes(Boolean) ? false : undefined
    defaults[name] = types[0] === Function && fallback ? () => fallback : fallback
    // A symbol key marks a Boolean prop, because it survives the spread that merges this table with others.
    if (types.find((type) => type === Boolean || type === String) === Boolean) defaults[Symbol(name)] = true
  }
  return defaults
}

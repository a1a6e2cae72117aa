/** The accessors through which an instance exposes its props, state and computed values. */
import type { Instance, Table } from './types'

/** Defines `target[name]` as an alias of `this[source][name]`. */
export function proxyMember(target: object, source: '_props' | '_data', name: string): void {
  Object.defineProperty(target, name, {
    enumerable: true,
    configurable: true,
    get() {
      return this[source][name]
    },
    set(value) {
      this[source][name] = value
    },
  })
}

export const getComputedGetter = (definition: Untyped): Listener =>
  (typeof definition === 'function' ? definition : definition?.get) ?? (() => {})

/** Defines an accessor for each entry of `computed` that `shouldDefine` accepts. */
export function defineComputedAccessors(
  target: object,
  computed: Table | undefined,
  shouldDefine = (_name: string) => true,
): void {
  for (const name in computed) {
    if (!shouldDefine(name)) continue
    const definition = computed[name]
    Object.defineProperty(target, name, {
      enumerable: true,
      configurable: true,
      get(this: Instance) {
        if (definition?.cache === false) return getComputedGetter(definition).call(this, this)
        return this._computedWatchers?.[name]?.get()
      },
      set: definition?.set ?? (() => {}),
    })
  }
}

/** Services (the router, store and i18n instance) are provided by a root model and injected into its descendants. */
import { Model } from './model'

const defaultServices = new Map<string, Untyped>()

/** The base of every model, and of every instance of a hosted library. */
export const serviceGetters = {}
Object.setPrototypeOf(Model.prototype, serviceGetters)

/** Returns the service `name` of the nearest root of `model`, or else the first one that was provided. */
export function getService(name: string, model?: Untyped): Untyped {
  for (let ancestor = model; ancestor?.$internals; ancestor = ancestor.$parent) {
    if (name in ancestor.$internals.provided) return ancestor.$internals.provided[name]
  }
  return defaultServices.get(name)
}

/** Defines the getter `name` on every model. An assignment overrides it. */
export function defineGlobal(name: string, getValue: (model: Untyped) => unknown): void {
  Object.defineProperty(serviceGetters, name, {
    configurable: true,
    get() {
      return getValue(this)
    },
    set(value) {
      Object.defineProperty(this, name, { value, writable: true, configurable: true })
    },
  })
}

export function provideService(name: string, root: Untyped, service: unknown): void {
  root.$internals.provided[name] = service
  if (!defaultServices.has(name)) defaultServices.set(name, service)
}

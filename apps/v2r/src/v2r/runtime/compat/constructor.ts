/** The base constructor. `vue.ts` adds its static and instance members. */
import { registry } from '../registry'
import type { ComponentConstructor, ComponentOptions, Instance } from './types'

/** A function rather than a class, because transpiled subclasses call it without `new`. */
export function createConstructor(): ComponentConstructor {
  return function VueComponent(this: Instance, options?: ComponentOptions) {
    this._init(options)
  } as Untyped
}

export const Vue = createConstructor()
Vue.cid = 0
Vue.options = {
  components: registry.components,
  directives: registry.directives,
  filters: registry.filters,
  _base: Vue,
}

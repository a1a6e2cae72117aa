/** The exports that vue-demi and `@vue/composition-api` add to those of Vue 2.7. */
import type { ComponentOptions, Instance, Table } from './types'
import { Vue } from './vue'

export { Vue, Vue as Vue2 }
export { warn } from './warn'
export const isVue2 = true
export const isVue3 = false

/** The Composition API is built in, so there is nothing to install. */
export function install(): void {}

/** Vue 3's application object. Its registrations are global, as they are in vue-demi. */
export function createApp(rootComponent: ComponentOptions, propsData?: Table): Table {
  const provided: Record<PropertyKey, unknown> = {}
  let root: Instance | undefined
  const app: Table = {
    config: Vue.config,
    provide(key: PropertyKey, value: unknown) {
      provided[key] = value
      return app
    },
    mount: (target: unknown) =>
      (root ??= new Vue({ extends: rootComponent, provide: provided, propsData }).$mount(target)),
    unmount() {
      root?.$destroy()
      root = undefined
    },
  }
  for (const name of ['use', 'mixin', 'component', 'directive']) {
    app[name] = (...args: unknown[]) => {
      const result = Vue[name](...args)
      return typeof args[0] === 'string' && args.length === 1 ? result : app
    }
  }
  return app
}

/** The global API: plug-ins, and globally registered components, directives, filters and model members. */
import { componentOf } from './components'
import { config } from './errors'
import { Model } from './model'
import { create } from './mount'
import { makeReactive, observeField, set, unset } from './reactive'
import { registry } from './registry'
import { nextTick } from './scheduler'

const installedPlugins = new Set<unknown>()

function createRegistrar(table: Record<string, Untyped>) {
  return (name: string, value?: Untyped): Untyped => (value === undefined ? table[name] : (table[name] = value))
}

/** Returns a constructor for mounting `definition` imperatively: `new Toast({ propsData }).$mount()`. */
function extend(definition: Untyped = class extends Model {}): Untyped {
  if (definition.component) return definition
  const component = definition.isBase ? componentOf(definition) : definition
  function ExtendedConstructor(options?: Untyped) {
    return create(component, options)
  }
  ExtendedConstructor.prototype = component.Model?.prototype ?? {}
  const extendAgain = (mixin: Untyped = class extends Model {}) => {
    class Derived extends Model {
      static mixins = [component, mixin]
    }
    return extend(Derived)
  }
  return Object.assign(ExtendedConstructor, { component, Model: component.Model, extend: extendAgain })
}

const members = {
  /** The Vue version whose API plug-ins can expect. */
  version: '2.7.16',
  config,
  /** Members of every model, such as `$http`. */
  globals: Model.prototype as Untyped,
  prototype: Model.prototype as Untyped,
  providers: registry.providers,
  filters: registry.filters,
  options: registry,
  component: createRegistrar(registry.components),
  directive: createRegistrar(registry.directives),
  filter: createRegistrar(registry.filters),
  extend,
  nextTick,
  observable: makeReactive,
  set,
  delete: unset,
  util: {
    defineReactive(target: Untyped, key: string, value: unknown) {
      target[key] = value
      observeField(target, key)
    },
    extend: Object.assign,
    warn: console.warn,
  },

  mixin(mixin: Untyped): Untyped {
    registry.mixins.push(mixin)
    return app
  },

  use(plugin: Untyped, ...options: unknown[]): Untyped {
    if (installedPlugins.has(plugin)) return app
    installedPlugins.add(plugin)
    if (plugin.install) plugin.install(app, ...options)
    else if (typeof plugin === 'function') plugin(app, ...options)
    return app
  },
}

/** The index signature admits the members that plug-ins add. */
export const app: typeof members & Record<string, Untyped> = members

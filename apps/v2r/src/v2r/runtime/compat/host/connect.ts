/** Makes `app` and compat's `Vue` one global API, and lets each side render the other's components. */
import { app } from '../../app'
import { isLoader } from '../../components'
import { Model } from '../../model'
import { isPlainObject } from '../../reactive'
import { registry } from '../../registry'
import { renderState } from '../../rendering'
import { serviceGetters } from '../../services'
import { createElement } from '../createElement'
import { foreignComponents } from '../foreign'
import Vue from '../index'
import { getDefaultRoot } from './boundary'
import { host } from './component'
import { HOSTED } from './definition'
import { createMixinClass, PluginOptions } from './mixins'
import { createCompiledVNode } from './opaque'
import { toVNodes } from './toVNodes'

const COMPONENT_OPTIONS = ['render', 'template', 'setup', 'extends', 'mixins']
const hostsByDefinition = new WeakMap<object, unknown>()

const isConstructor = (value: unknown) => typeof value === 'function' && 'cid' in value
const isOptions = (value: unknown) => isPlainObject(value) && !value.$$typeof

function isCompiled(value: Untyped): boolean {
  return typeof value === 'function' ? !isConstructor(value) && !isLoader(value) : Boolean(value?.$$typeof)
}

function connectComponents(): void {
  registry.hostComponent = (value) => {
    if (!isConstructor(value) && !(isOptions(value) && COMPONENT_OPTIONS.some((name) => name in value)))
      return undefined
    return hostsByDefinition.get(value) ?? hostsByDefinition.set(value, host(value)).get(value)
  }
  registry.hostMixin = (value) => (isConstructor(value) || isOptions(value) ? createMixinClass(value) : undefined)
  registry.createInstance = (options) => new Vue(options)
  Object.assign(foreignComponents, {
    isComponent: isCompiled,
    toVNodes: (content: unknown) => toVNodes(content, renderState.model ?? getDefaultRoot()),
    createVNode: (component: Untyped, data: Untyped, context: Untyped, children: Untyped, tag?: string) =>
      component[HOSTED]
        ? createElement(context, component[HOSTED].resolveSource(), data, children)
        : createCompiledVNode(component, data, context, children, tag),
  })
}

/** Models inherit what plug-ins add to `Vue.prototype`, and instances inherit `$router`, `$store` and `$i18n`. */
function connectPrototypes(): void {
  for (const name of Object.keys(Model.prototype)) {
    if (name in Vue.prototype) continue
    Object.defineProperty(Vue.prototype, name, Object.getOwnPropertyDescriptor(Model.prototype, name)!)
    Reflect.deleteProperty(Model.prototype, name)
  }
  Object.setPrototypeOf(Vue.prototype, serviceGetters)
  Object.setPrototypeOf(Model.prototype, Vue.prototype)
  // Plug-ins find `Vue` by following `super` from an instance's constructor.
  Object.assign(Model, { super: Vue })
  const aliases = {
    _provided: 'provided',
    _isMounted: 'mounted',
    _isDestroyed: 'destroyed',
    _isBeingDestroyed: 'destroyed',
  }
  for (const [name, member] of Object.entries(aliases)) {
    Object.defineProperty(Model.prototype, name, {
      configurable: true,
      get() {
        return this.$internals?.[member]
      },
    })
  }
}

/** Every plug-in receives `Vue`, so it also accepts what compiled plug-ins pass to `app`. */
function connectGlobalApi(): void {
  const { extend: extendModel, providers, filters } = app
  const { extend: extendVue, mixin: mixinVue } = Vue
  Object.assign(Vue, {
    globals: Vue.prototype,
    providers,
    filters,
    extend(this: Untyped, definition?: Untyped) {
      if (definition?.[HOSTED]) return extendVue.call(this, definition[HOSTED].resolveSource())
      return isCompiled(definition) ? extendModel(definition) : extendVue.call(this, definition)
    },
    mixin(this: Untyped, mixin: Untyped) {
      if (this === Vue) registry.mixins.push(mixin)
      return isCompiled(mixin) ? this : mixinVue.call(this, mixin)
    },
  })
  Object.setPrototypeOf(app, Vue)
  Object.defineProperty(app, 'prototype', { value: Vue.prototype })
  Object.assign(app, {
    globals: Vue.prototype,
    extend: (definition?: Untyped) => (definition ? Vue.extend(definition) : extendModel()),
    mixin: (mixin: Untyped) => Vue.mixin(mixin) && app,
    use: (plugin: Untyped, ...options: unknown[]) => Vue.use(plugin, ...options) && app,
  })
  registry.mixins.unshift(PluginOptions)
}

connectComponents()
connectPrototypes()
connectGlobalApi()

/** The half of `compat` that React renders: `__patch__`, and the built-in components and directives. */
import { model, show } from './builtInDirectives'
import { patchInstance } from './instances'
import { KeepAlive } from './keepAlive'
import { Transition, TransitionGroup } from './transitionComponents'

export function installRenderer(Vue: Untyped): void {
  Vue.prototype.__patch__ = patchInstance
  Object.assign(Vue.options.directives, { model, show })
  Object.assign(Vue.options.components, { KeepAlive, Transition, TransitionGroup })
}

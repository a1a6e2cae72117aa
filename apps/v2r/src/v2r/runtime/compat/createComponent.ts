/** Creates the vnode of a component. Its instance is created later, when the renderer calls the `init` hook. */
import { resolveAsyncComponent } from './asyncComponent'
import { componentHooks } from './componentHooks'
import { Vue } from './constructor'
import { resolveConstructorOptions } from './extend'
import { foreignComponents } from './foreign'
import { renderFunctional } from './functional'
import { getComponentName } from './options'
import { extractProps } from './props'
import type { ComponentOptions, Table, VNodeData } from './types'
import { createEmptyVNode, VNode } from './vnode'

export { foreignComponents }

/** Converts `v-model` to the prop and the listener that the component's `model` option names. */
function expandModel(options: ComponentOptions, data: VNodeData): void {
  const { value, callback } = data.model
  const event = options.model?.event || 'input'
  const on = (data.on ??= {})
  ;(data.attrs ??= {})[options.model?.prop || 'value'] = value
  if (!on[event]) on[event] = callback
  else if (![on[event]].flat().includes(callback)) on[event] = [callback, on[event]].flat()
}

function installHooks(hooks: Table): void {
  for (const name in componentHooks) {
    const [builtIn, custom] = [componentHooks[name], hooks[name]]
    if (custom === builtIn || custom?._merged) continue
    const runBoth: Listener = (...args) => {
      builtIn(...args)
      custom(...args)
    }
    hooks[name] = custom ? Object.assign(runBoth, { _merged: true }) : builtIn
  }
}

/** `component` is a constructor, an options object, an async factory or a React component. */
export function createComponent(
  component: Untyped,
  data: VNodeData | undefined,
  context: Untyped,
  children?: VNode[],
  tag?: string,
  asyncFactory?: Listener,
): Untyped {
  if (foreignComponents.isComponent(component))
    return foreignComponents.createVNode(component, data, context, children, tag)
  const Base = context?.$options?._base ?? Vue
  const Ctor = typeof component === 'object' && component ? Base.extend(component) : component
  if (typeof Ctor !== 'function') return undefined
  if (Ctor.cid === undefined) {
    const resolved = resolveAsyncComponent(Ctor, context)
    if (resolved) return createComponent(resolved, data, context, children, tag, Ctor)
    return Object.assign(createEmptyVNode(), { asyncFactory: Ctor, asyncMeta: { data, context, children, tag } })
  }
  const options = resolveConstructorOptions(Ctor)
  data ??= {}
  if (data.model) expandModel(options, data)
  const propsData = extractProps(data, options.props)
  if (options.functional === true) return renderFunctional(Ctor, propsData, data, context, children)
  const listeners = data.on
  data.on = data.nativeOn
  // An abstract component has no element to which the other data could apply.
  if (options.abstract === true) data = data.slot ? { slot: data.slot } : {}
  installHooks((data.hook ??= {}))
  const name = getComponentName(options) ?? tag
  const vnodeTag = `vue-component-${Ctor.cid}${name ? `-${name}` : ''}`
  const componentOptions = { Ctor, propsData, listeners, tag, children }
  return new VNode(vnodeTag, data, undefined, undefined, undefined, context, componentOptions, asyncFactory)
}

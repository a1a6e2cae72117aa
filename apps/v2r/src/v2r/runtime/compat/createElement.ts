/** `h`: creates the vnode of an element or a component. */
import { isObserved, trackDeep, trackShape } from '../reactive'
import { flattenChildren, isPrimitive, normalizeChildren } from './children'
import { Vue } from './constructor'
import { createComponent } from './createComponent'
import { resolveAsset } from './options'
import { getTagNamespace, isReservedTag } from './tags'
import { createEmptyVNode, VNode } from './vnode'

const FLATTEN_CHILDREN = 1
const NORMALIZE_CHILDREN = 2

/** The content of a `foreignObject` is HTML again, so there `isForced` clears a namespace that a tag name implied. */
function applyNamespace(vnode: VNode, namespace: string | undefined, isForced = false): void {
  vnode.ns = namespace
  const isForeign = vnode.tag === 'foreignObject'
  for (const child of vnode.children ?? []) {
    if (child.tag && (!child.ns || ((isForced || isForeign) && child.tag !== 'svg')))
      applyNamespace(child, isForeign ? undefined : namespace, isForced || isForeign)
  }
}

function createForTag(context: Untyped, tag: string, data: Untyped, children: VNode[] | undefined): Untyped {
  const isElement = isReservedTag(tag) || data?.pre
  const component = isElement ? undefined : resolveAsset(context?.$options ?? Vue.options, 'components', tag)
  const vnode = component
    ? createComponent(component, data, context, children, tag)
    : new VNode(tag, data, children, undefined, undefined, context)
  const namespace = (context?._isVue && context.$vnode?.ns) || getTagNamespace(tag)
  if (namespace && vnode instanceof VNode) applyNamespace(vnode, namespace)
  return vnode
}

/** Returns a vnode, or an array if `tag` is a functional component that renders several. `data` may be omitted. */
export function createElement(
  context: Untyped,
  tag: Untyped,
  data?: Untyped,
  children?: Untyped,
  normalization: number = NORMALIZE_CHILDREN,
): Untyped {
  if (Array.isArray(data) || isPrimitive(data) || data?.$$typeof) {
    // The compiler's normalization type follows the children, and therefore moves with them.
    return createElement(context, tag, undefined, data, normalization || (children ?? 0))
  }
  data ??= undefined
  tag = data?.is ?? tag
  // The renderer writes to `data`, which would invalidate the render if it were reactive.
  if (!tag || isObserved(data)) return createEmptyVNode()
  if (Array.isArray(children) && typeof children[0] === 'function') {
    data = Object.assign(data ?? {}, { scopedSlots: { default: children[0] } })
    children = []
  }
  if (normalization === NORMALIZE_CHILDREN) children = normalizeChildren(children)
  else if (normalization === FLATTEN_CHILDREN) children = flattenChildren(children)
  // The vnode may be patched by a child that receives it in a slot, so its creator subscribes to these.
  if (typeof data?.style === 'object') trackDeep(data.style)
  if (typeof data?.class === 'object') trackDeep(data.class)
  trackShape(data?.attrs)
  const vnode =
    typeof tag === 'string' ? createForTag(context, tag, data, children) : createComponent(tag, data, context, children)
  return vnode ?? createEmptyVNode()
}

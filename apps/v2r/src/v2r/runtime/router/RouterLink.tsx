/** A link to a route, with classes that indicate whether the route is active. */
import {
  cloneElement,
  createElement,
  isValidElement,
  useContext,
  useImperativeHandle,
  useState,
  type ReactNode,
} from 'react'
import { on } from '../events'
import { classNames, present } from '../markup'
import { isListenerName } from '../names'
import { observer, ParentModelContext } from '../observer'
import { mergeProps, type CommonProps } from '../props'
import { markRaw } from '../reactive'
import { mergeRefs } from '../refs'
import { inheritProps } from '../root'
import { getService } from '../services'
import { flattenNodes, renderSlot } from '../slots'
import { getCurrentRoute } from './currentRoute'
import { createRoute, isSameRoute, isWithinRoute, normalizeLocation } from './location'
import type { Router } from './router'

export interface RouterLinkProps extends CommonProps {
  to?: Untyped
  tag?: string
  activeClass?: string
  exactActiveClass?: string
  /** Also `replace`, `append`, `exact`, `exactPath` and `custom`. */
  event?: string | string[]
}

/** Prevents the default action and returns true, except for modified clicks and links that open a new tab. */
export function interceptClick(event?: Untyped): boolean {
  if (!event) return true
  if (event.metaKey || event.altKey || event.ctrlKey || event.shiftKey || event.defaultPrevented || event.button)
    return false
  if (/\b_blank\b/i.test(event.currentTarget?.getAttribute?.('target'))) return false
  event.preventDefault?.()
  return true
}

/** Returns `content` with `transform` applied to its first `<a>`, or undefined if it has none. */
function mapFirstAnchor(content: ReactNode, transform: (anchor: ReactNode) => ReactNode): ReactNode[] | undefined {
  const nodes = flattenNodes(content)
  for (const [index, node] of nodes.entries()) {
    if (!isValidElement<Untyped>(node) || typeof node.type !== 'string') continue
    const mappedChildren = node.type === 'a' ? undefined : mapFirstAnchor(node.props.children, transform)
    if (node.type === 'a' || mappedChildren)
      return nodes.with(index, mappedChildren ? cloneElement(node, {}, mappedChildren) : transform(node))
  }
  return undefined
}

export const RouterLink = observer(function RouterLink(props: RouterLinkProps, ref): ReactNode {
  // Like any component ref, the handle exposes the props and `$el`.
  const [handle] = useState<Untyped>(() => markRaw({}))
  useImperativeHandle(ref, () => Object.assign(handle, props, { $props: props }))
  const {
    to,
    tag = 'a',
    event = 'click',
    replace,
    append,
    exact,
    exactPath,
    custom,
    children,
    ...remainingProps
  } = props
  const {
    activeClass,
    exactActiveClass,
    ariaCurrentValue = 'page',
    'aria-current-value': ariaCurrentAttribute,
    ...rest
  } = remainingProps
  const inherited = Object.fromEntries(Object.entries(rest).filter(([name]) => !isListenerName(name)))
  inherited.rootRef = mergeRefs((element: unknown) => (handle.$el = element ?? handle.$el), props.rootRef)
  const owner = useContext(ParentModelContext)
  const router: Router = getService('$router', owner)
  const current = getCurrentRoute(owner)
  const { location, route, href } = router.resolve(to, current, present(append))
  const target = route.redirectedFrom ? createRoute(undefined, normalizeLocation(route.redirectedFrom)) : route
  const isExactActive = isSameRoute(current, target, present(exactPath))
  const isActive = present(exact) || present(exactPath) ? isExactActive : isWithinRoute(current, target)
  const navigate = (clickEvent?: unknown) =>
    interceptClick(clickEvent) && router[present(replace) ? 'replace' : 'push'](location, () => {})

  if (typeof children === 'function' || present(custom)) {
    const nodes = flattenNodes(renderSlot(children, { href, route, navigate, isActive, isExactActive }))
    return inheritProps(inherited, nodes.length > 1 ? <span>{nodes}</span> : nodes[0])
  }
  const { linkActiveClass = 'router-link-active', linkExactActiveClass = 'router-link-exact-active' } = router.options
  const classes = {
    [exactActiveClass ?? linkExactActiveClass]: isExactActive,
    [activeClass ?? linkActiveClass]: isActive,
  }
  // Hosted tabs and list items read their active state from the link's vnode.
  handle._vnode = { data: { class: classes } }
  const handlers = { click: interceptClick, ...Object.fromEntries([event].flat().map((type) => [type, navigate])) }
  const rootRef = mergeRefs(...Object.entries(handlers).map(([type, handler]) => on(type, handler)))
  const linkProps = { href, 'aria-current': isExactActive ? (ariaCurrentAttribute ?? ariaCurrentValue) : undefined }
  const addLinkProps = (anchor: Untyped) => inheritProps({ rootRef }, cloneElement(anchor, linkProps))
  const mappedChildren = tag === 'a' ? undefined : mapFirstAnchor(children, addLinkProps)
  const element = createElement<object>(tag, tag === 'a' ? linkProps : {}, mappedChildren ?? children)
  return inheritProps(mergeProps(mappedChildren ? {} : { rootRef }, inherited, { className: classNames(classes) }), element)
})

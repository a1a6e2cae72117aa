/** Renders the component of the current route's record at this nesting depth. */
import {
  cloneElement,
  createElement,
  useContext,
  useInsertionEffect,
  useRef,
  type ReactElement,
  type ReactNode,
} from 'react'
import { createChild, RESOLVE_CHILD, useChildContext, ViewDepth, type Child, type ChildContext } from '../child'
import { componentOf } from '../components'
import { KeepAliveContext } from '../kept'
import { observer } from '../observer'
import { PlaceholderPage } from '../placeholderPage'
import { READ_FOR_OWNER } from '../ownerReads'
import { asProps, mergeProps, type CommonProps } from '../props'
import { createAttachmentRef, mergeRefs } from '../refs'
import { getElementRef, inheritProps, TAKES_ROOT_REF } from '../root'
import { afterCommit } from '../scheduler'
import { getCurrentRoute } from './currentRoute'
import { runEnterCallbacks } from './guards'
import { showsPlaceholder } from './placeholders'
import type { Route, RouteRecord } from './types'

interface PageProps extends CommonProps {
  routed: { page: ReactElement<Untyped>; route: Route; record: RouteRecord; view: string }
}

/** Registers the page's model in `record.instances`, where its in-component guards are looked up. */
const RoutedPage = observer(function RoutedPage(
  { routed: { page, route, record, view }, ...inherited }: PageProps,
  ref,
): ReactNode {
  const depth = useContext(ViewDepth)
  const isInactive = useContext(KeepAliveContext)?.isInactive
  const shownType = useRef<unknown>(undefined)
  const registerInstanceRef = createAttachmentRef(record, {
    update(model) {
      record.instances[view] = model
    },
    release(model) {
      if (record.instances[view] === model) record.instances[view] = undefined
    },
  })
  // Insertion effects precede all refs and layout effects, so this is queued before any `mounted` or `activated` hook.
  // For a reused model, the navigation runs the callbacks after the render.
  useInsertionEffect(() => {
    if (!isInactive && shownType.current !== page.type) afterCommit(() => runEnterCallbacks(route))
    shownType.current = isInactive ? undefined : page.type
  })
  const { Model, [TAKES_ROOT_REF]: takesRef } = page.type as Untyped
  const pageElement = takesRef
    ? cloneElement(page, { ref: mergeRefs(Model && !isInactive ? registerInstanceRef : null, ref) })
    : page
  return <ViewDepth.Provider value={depth + 1}>{inheritProps(inherited, pageElement)}</ViewDepth.Provider>
})

function getRouteProps(propsOption: Untyped, route: Route): CommonProps {
  return asProps(
    typeof propsOption === 'function' ? propsOption(route) : propsOption === true ? route.params : propsOption || {},
  )
}

/** For each model that has a router as an option, the number of views around it, which belong to other roots. */
const outerDepths = new WeakMap<object, number>()

function getDepth({ parentModel, viewDepth }: ChildContext): number {
  let root = parentModel
  while (root?.$internals && !root.$internals.provided.$router) root = root.$parent
  if (!root) return viewDepth
  // The first view to render under a root is an outermost one.
  if (!outerDepths.has(root)) outerDepths.set(root, viewDepth)
  return viewDepth - outerDepths.get(root)!
}

function resolveRouteChild(
  { name: view = 'default', ...passedProps }: CommonProps,
  key: Untyped,
  ref: Untyped,
  context: ChildContext,
): Child | undefined {
  // An inactive page in `KeepAlive` keeps rendering its last nested page.
  if (context.isInactive) return context.viewState.lastChild
  const route: Route | undefined = getCurrentRoute(context.parentModel)
  const record = route?.matched[getDepth(context)]
  if (!route || !record) return (context.viewState.lastChild = undefined)
  const type = showsPlaceholder(route, record, view) ? PlaceholderPage : componentOf(record.components[view])
  if (!type) return (context.viewState.lastChild = undefined)
  const page = createElement(type, mergeProps(passedProps, getRouteProps(record.props[view], route)))
  return (context.viewState.lastChild = createChild(
    createElement(RoutedPage, { routed: { page, route, record, view }, key, ref } as PageProps),
    type,
  ))
}

export const RouterView = observer(function RouterView(props: CommonProps, ref): ReactNode {
  return resolveRouteChild(props, undefined, ref, useChildContext())?.element
})

RouterView[READ_FOR_OWNER] = getCurrentRoute

RouterView[RESOLVE_CHILD] = (element: Untyped, context: ChildContext) =>
  resolveRouteChild(element.props, element.key ?? undefined, getElementRef(element), context)

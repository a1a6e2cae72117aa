/** Starts the enter and leave transitions that `transition` and `transition-group` put in `vnode.data.transition`. */
import { finishTransition, runTransition, type BaseTransitionProps } from '../../motion'
import { toListenerName } from '../../names'
import type { Instance } from '../types'
import type { VNode } from '../vnode'

export interface TransitionData {
  owner: Instance
  props: BaseTransitionProps
  onEnterEnd?: () => void
  onLeaveEnd?: () => void
  /** Receives the function that starts the leave transition. */
  delayLeave?: (leave: () => void) => void
}

/** For each parent, the removed vnodes whose elements are still leaving, by key. */
const leavingVnodes = new WeakMap<Node, Map<unknown, VNode>>()

/** A hook with a second parameter ends the transition itself, so the wrapper keeps the first handler's `length`. */
function createHook(listener: Untyped): Listener {
  const getHandlers = (value: Untyped): Listener[] =>
    [value ?? []].flat().flatMap((handler) => (handler?.fns ? getHandlers(handler.fns) : (handler ?? [])))
  const handlers = getHandlers(listener)
  const hook: Listener = (...args) => handlers.forEach((handler) => handler(...args))
  return Object.defineProperty(hook, 'length', { value: handlers[0]?.length ?? 0 })
}

export function createTransitionData(owner: Instance): TransitionData {
  const props: BaseTransitionProps = {}
  for (const name in owner.$options.propsData) props[name] = owner[name]
  for (const event in owner.$listeners) props[toListenerName(event)] = createHook(owner.$listeners[event])
  return { owner, props }
}

/** A transition at the root of a component appears with that component. */
function isOwnerMounted(owner: Instance): boolean {
  let context: Untyped = owner
  for (let vnode = owner.$vnode; vnode?.parent; vnode = vnode.parent) context = vnode.context ?? context
  return context._isMounted ?? context.$internals.mounted
}

export function startEnter(vnode: VNode, { owner, props, onEnterEnd }: TransitionData, isUpdate: boolean): void {
  const { elm } = vnode
  if (elm.nodeType !== Node.ELEMENT_NODE) return
  const isAppear = !isUpdate && (!vnode.isRootInsert || !isOwnerMounted(owner))
  if (isAppear && !props.appear && !props.onAppear) return
  const leavingVnode = leavingVnodes.get(elm.parentNode)?.get(vnode.key)
  if (leavingVnode?.tag === vnode.tag && leavingVnode!.elm !== elm) finishTransition(leavingVnode!.elm, 'leave')
  runTransition(elm, isAppear ? 'appear' : 'enter', props, onEnterEnd)
}

/** Calls `onEnd` unless another transition cancels this one. */
export function startLeave(vnode: VNode, { props, onLeaveEnd, delayLeave }: TransitionData, onEnd: () => void): void {
  const { elm, key, data } = vnode
  const parent = data?.show ? undefined : elm.parentNode
  const finishLeave = (isCancelled: boolean) => {
    if (leavingVnodes.get(parent)?.get(key) === vnode) leavingVnodes.get(parent)!.delete(key)
    if (!isCancelled) onEnd()
    onLeaveEnd?.()
  }
  if (elm.nodeType !== Node.ELEMENT_NODE) return finishLeave(false)
  if (parent) leavingVnodes.set(parent, (leavingVnodes.get(parent) ?? new Map()).set(key, vnode))
  const leave = () => runTransition(elm, 'leave', props, finishLeave)
  if (delayLeave) delayLeave(leave)
  else leave()
}

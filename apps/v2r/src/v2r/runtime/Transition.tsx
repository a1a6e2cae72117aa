/** Transitions one child in and out. A component is destroyed at once; its element stays until the leave ends. */
import { observable } from 'mobx'
import { useLayoutEffect, useState, type ReactNode } from 'react'
import { resolveChild, useChildContext } from './child'
import { getElementProps, TransitionController, type BaseTransitionProps } from './motion'
import { observer } from './observer'
import { mergeProps } from './props'
import { inheritProps } from './root'
import { afterCommit } from './scheduler'

export interface TransitionProps extends BaseTransitionProps {
  /** `out-in` or `in-out`. By default, enter and leave run simultaneously. */
  mode?: Untyped
  /** If this prop is present, the child stays mounted and is hidden while the value is falsy. */
  show?: unknown
}

export const Transition = observer(function Transition(props: TransitionProps): ReactNode {
  const [{ motion, state }] = useState(() => ({
    motion: new TransitionController(),
    state: { renderedIdentity: undefined as string | undefined, isAwaitingLeave: observable.box(false) },
  }))
  const child = resolveChild(props.children, useChildContext())
  const inherited = mergeProps(getElementProps(props), 'show' in props && !props.show && { style: { display: 'none' } })
  const hasOuterTransition = props.rootRef?.parts?.some((part) => 'isTransition' in part)
  motion.props = props

  const { renderedIdentity, isAwaitingLeave } = state
  const mustWait =
    props.mode === 'out-in' && !hasOuterTransition && renderedIdentity && child && renderedIdentity !== child.identity
  const visibleChild = isAwaitingLeave.get() || mustWait ? undefined : child
  useLayoutEffect(() => {
    afterCommit(() => (motion.hasMounted = true))
    state.renderedIdentity = visibleChild?.identity
    if (!mustWait) return
    isAwaitingLeave.set(true)
    // A component that rendered no element has no leave transition to wait for.
    afterCommit(() => motion.isLeaving(renderedIdentity) || isAwaitingLeave.set(false))
  })

  if (!visibleChild) return child?.emptyElement ? inheritProps(inherited, child.emptyElement) : null
  const isHidden = [inherited.style, visibleChild.element.props.style].some((style) => style?.display === 'none')
  const rootRef = hasOuterTransition
    ? undefined
    : motion.createRef(visibleChild.identity, isHidden, () => isAwaitingLeave.set(false))
  return inheritProps(mergeProps(rootRef && { rootRef }, inherited), visibleChild.element)
})

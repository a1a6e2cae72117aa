/** Runs enter, leave and move transitions for the items of a keyed list. */
import { createElement, isValidElement, useLayoutEffect, useState, type ReactNode } from 'react'
import {
  finishTransition,
  getCssDuration,
  getElementProps,
  toggleClasses,
  TransitionController,
  type BaseTransitionProps,
} from './motion'
import { observer } from './observer'
import { createAttachmentRef, mergeRefs } from './refs'
import { inheritProps } from './root'
import { afterCommit } from './scheduler'
import { flattenNodes, renderSlot } from './slots'

export interface TransitionGroupProps extends BaseTransitionProps {
  tag?: Untyped
  moveClass?: string
}

const moveFinishers = new WeakMap<Element, () => void>()

function hasTransformTransition(item: HTMLElement, moveClass: string): boolean {
  const probe = item.cloneNode() as HTMLElement
  probe.style.display = 'none'
  toggleClasses(probe, moveClass, true)
  item.after(probe)
  const hasTransition =
    getCssDuration(probe, 'transition') > 0 && /\b(transform|all)\b/.test(getComputedStyle(probe).transitionProperty)
  probe.remove()
  return hasTransition
}

/** FLIP animation: translates each item to its position in `previousRects`, then transitions back under `moveClass`. */
export function animateMoves(previousRects: Map<HTMLElement, DOMRect>, moveClass: string): void {
  const items = [...previousRects.keys()].filter((item) => item.isConnected)
  if (!items.length || !hasTransformTransition(items[0], moveClass)) return
  for (const item of items) {
    moveFinishers.get(item)?.()
    finishTransition(item, 'enter')
  }
  const offsets = items.map((item) => {
    const [previousRect, currentRect] = [previousRects.get(item)!, item.getBoundingClientRect()]
    return { item, x: previousRect.left - currentRect.left, y: previousRect.top - currentRect.top }
  })
  const moved = offsets.filter(({ x, y }) => x || y)
  for (const { item, x, y } of moved) {
    Object.assign(item.style, { transform: `translate(${x}px,${y}px)`, transitionDuration: '0s' })
  }
  document.body.getBoundingClientRect()
  for (const { item } of moved) {
    toggleClasses(item, moveClass, true)
    Object.assign(item.style, { transform: '', transitionDuration: '' })
    const finishMove = () => {
      clearTimeout(timer)
      toggleClasses(item, moveClass, false)
    }
    const timer = setTimeout(finishMove, getCssDuration(item, 'transition') + 1)
    moveFinishers.set(item, finishMove)
  }
}

export const TransitionGroup = observer(function TransitionGroup(props: TransitionGroupProps): ReactNode {
  const [{ motion, items }] = useState(() => ({ motion: new TransitionController(), items: new Set<HTMLElement>() }))
  motion.props = { ...props, mode: undefined }
  const previousRects = new Map([...items].map((item) => [item, item.getBoundingClientRect()]))
  useLayoutEffect(() => {
    afterCommit(() => {
      motion.hasMounted = true
      animateMoves(previousRects, props.moveClass || `${props.name || 'v'}-move`)
    })
  })

  const children = flattenNodes(renderSlot(props.children))
    .filter(isValidElement<Untyped>)
    .map((child) => {
      const trackItemRef = createAttachmentRef(items, {
        update: (item) => items.add(item),
        release: (item) => items.delete(item),
      })
      const rootRef = mergeRefs(motion.createRef(child.key, child.props.style?.display === 'none'), trackItemRef)
      return inheritProps({ rootRef }, child)
    })
  return inheritProps(getElementProps(props), createElement(props.tag || 'span', {}, children))
})

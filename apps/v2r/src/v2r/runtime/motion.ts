/** Runs an element's enter or leave transition: toggles the CSS classes frame by frame, and calls the hooks. */
import { callWithErrorHandling } from './errors'
import { leaveHandlers } from './movedNodes'
import { capitalizeName } from './names'
import type { CommonProps } from './props'
import { createAttachmentRef, mergeRefs, type ElementRef } from './refs'
import { afterCommit } from './scheduler'

export interface BaseTransitionProps extends CommonProps {
  /** The class name prefix. Props such as `enterClass` and `leaveToClass` override single classes. */
  name?: Untyped
  appear?: Untyped
  /** If false, no classes are set, and only the hooks run: `onBeforeEnter`, `onEnter`, `onAfterEnter` and so on. */
  css?: Untyped
  type?: Untyped
  duration?: Untyped
}

type Phase = 'enter' | 'appear' | 'leave'
const TRANSITION_PROP =
  /^(name|appear|css|type|duration|mode|show|tag|children|slots|(enter|leave|appear|move)\w*Class|on[A-Z].*)$/

const activeTransitions = new WeakMap<Element, { kind: string; end: (cancelled?: boolean) => void }>()
const transitionClasses = new WeakMap<Element, Set<string>>()

/** Returns the props that belong to the element rather than the transition. */
export function getElementProps(props: BaseTransitionProps): CommonProps {
  return Object.fromEntries(Object.entries(props).filter(([name]) => !TRANSITION_PROP.test(name)))
}

export const splitClasses = (classes: string): string[] => classes.split(/\s+/).filter(Boolean)

/** Returns the classes of the element's running transition, which a write to its `class` must keep. */
export function getTransitionClasses(element: Element): string | undefined {
  const names = transitionClasses.get(element)
  return names?.size ? [...names].join(' ') : undefined
}

export function toggleClasses(element: Element, classes: string, isEnabled: boolean): void {
  const activeClasses = transitionClasses.get(element) ?? new Set()
  transitionClasses.set(element, activeClasses)
  for (const name of splitClasses(classes)) {
    activeClasses[isEnabled ? 'add' : 'delete'](name)
    element.classList.toggle(name, isEnabled)
  }
  if (!element.classList.length) element.removeAttribute('class')
}

/** Returns the duration of the element's CSS transitions or animations, including delays, in milliseconds. */
export function getCssDuration(element: Element, type?: string): number {
  const style = getComputedStyle(element)
  const parseTimes = (property: string) =>
    style
      .getPropertyValue(property)
      .split(',')
      .map((time) => parseFloat(time) * 1000 || 0)
  const endTimes = (type ? [type] : ['transition', 'animation']).flatMap((kind) => {
    const delays = parseTimes(`${kind}-delay`)
    return parseTimes(`${kind}-duration`).map((duration, index) => duration + delays[index % delays.length])
  })
  return Math.max(...endTimes)
}

/** Listens for the end events, which precede `duration` if a script or a user setting shortens the animation. */
function onCssEnd(element: Element, type: string | undefined, duration: number, onEnd: () => void): void {
  const kind =
    type ?? (getCssDuration(element, 'transition') > getCssDuration(element, 'animation') ? 'transition' : 'animation')
  let remainingCount = getComputedStyle(element).getPropertyValue(`${kind}-duration`).split(',').length
  const countEndEvent = (event: Event) => event.target === element && --remainingCount === 0 && onEnd()
  element.addEventListener(`${kind}end`, countEndEvent)
  setTimeout(() => element.removeEventListener(`${kind}end`, countEndEvent), duration + 1)
}

/** Completes the element's running transition immediately, if it is of this `kind`. */
export function finishTransition(element: Element, kind: 'enter' | 'leave'): void {
  if (activeTransitions.get(element)?.kind === kind) activeTransitions.get(element)?.end()
}

export function runTransition(
  element: Element,
  phase: Phase,
  props: BaseTransitionProps,
  onDone?: (cancelled: boolean) => void,
): void {
  activeTransitions.get(element)?.end(true)
  const base = phase === 'leave' ? 'leave' : 'enter'
  const findHook = (formatName: (phase: string) => string) =>
    props[formatName(capitalizeName(phase))] ?? props[formatName(capitalizeName(base))]
  const callHook = (hook: Untyped, ...args: unknown[]) =>
    hook && callWithErrorHandling(hook, undefined, 'transition hook', [element, ...args])
  const toggleSteps = (isEnabled: boolean, ...steps: string[]) => {
    for (const step of props.css === false ? [] : steps) {
      const defaultClass = `${props.name || 'v'}-${base}${step && `-${step.toLowerCase()}`}`
      toggleClasses(element, props[`${phase}${step}Class`] ?? props[`${base}${step}Class`] ?? defaultClass, isEnabled)
    }
  }
  const hasEnded = () => activeTransitions.get(element)?.end !== endTransition
  const endTransition = (cancelled = false): void => {
    if (hasEnded()) return
    activeTransitions.delete(element)
    toggleSteps(false, '', 'Active', 'To')
    if (phase === 'leave') onDone?.(cancelled)
    callHook(findHook((name) => (cancelled ? `on${name}Cancelled` : `onAfter${name}`)))
    if (phase !== 'leave') onDone?.(cancelled)
  }
  const hook = findHook((name) => `on${name}`)
  const hookControlsEnd = hook?.length > 1
  activeTransitions.set(element, { kind: base, end: endTransition })
  callHook(findHook((name) => `onBefore${name}`))
  toggleSteps(true, '', 'Active')
  const runHook = () => {
    callHook(hook, () => endTransition())
    if (props.css === false && !hookControlsEnd) endTransition()
  }
  if (phase === 'leave') runHook()
  else afterCommit(runHook)
  if (props.css === false) return
  // The first frame must paint the start state, so the classes change in the second.
  requestAnimationFrame(() =>
    requestAnimationFrame(() => {
      if (hasEnded()) return
      toggleSteps(false, '')
      toggleSteps(true, 'To')
      if (hookControlsEnd) return
      const explicitDuration = parseFloat(props.duration?.[base] ?? props.duration)
      const duration = Number.isNaN(explicitDuration) ? getCssDuration(element, props.type) : explicitDuration
      if (duration) setTimeout(() => endTransition(), duration + 1)
      else endTransition()
      if (duration && Number.isNaN(explicitDuration)) onCssEnd(element, props.type, duration, () => endTransition())
    }),
  )
}

/** Controls the transitions of one `Transition` or `TransitionGroup`. */
export class TransitionController {
  props: BaseTransitionProps = {}
  /** False until the first commit. Initial elements run no enter transition, unless `appear` is set. */
  hasMounted = false
  /** In mode `in-out`, the leave transitions that start when the next enter transition ends. */
  private pendingLeaves: (() => void)[] = []
  private readonly leavingElements = new Map<unknown, Element>()

  /** Returns a ref that runs a transition when its element is inserted, removed, or toggled with `display: none`. */
  createRef(identity: unknown, hidden: boolean, onRemoved?: () => void): ElementRef {
    let currentElement: HTMLElement | null = null
    const watchRemoval: ElementRef = (element) => {
      // React clears a ref just before it removes the element. A removal by application code runs no transition.
      const previousElement = currentElement
      currentElement = element
      if (element) leaveHandlers.delete(element)
      else if (previousElement && !hidden)
        leaveHandlers.set(previousElement, (remove) => this.startLeave(previousElement, identity, remove, onRemoved))
    }
    const visibilityRef = createAttachmentRef<{ hidden: boolean; display: string }>(this, {
      update: (element: HTMLElement, previous) => {
        for (const name of transitionClasses.get(element) ?? []) element.classList.add(name)
        if (!hidden && (!previous || previous.hidden)) this.startEnter(element, identity)
        else if (hidden && previous && !previous.hidden) {
          element.style.display = previous.display
          runTransition(element, 'leave', this.props, (cancelled) => cancelled || (element.style.display = 'none'))
        }
        return { hidden, display: hidden ? (previous?.display ?? '') : element.style.display }
      },
    })
    return mergeRefs(Object.assign(watchRemoval, { isTransition: true }), visibilityRef)
  }

  isLeaving(identity: unknown): boolean {
    return this.leavingElements.has(identity)
  }

  private startEnter(element: HTMLElement, identity: unknown): void {
    const leavingElement = this.leavingElements.get(identity)
    if (leavingElement && leavingElement !== element) afterCommit(() => finishTransition(leavingElement, 'leave'))
    if (!this.hasMounted && !this.props.appear && this.props.appear !== '' && !this.props.onAppear) return
    const pendingLeaves = this.pendingLeaves.splice(0)
    runTransition(element, this.hasMounted ? 'enter' : 'appear', this.props, () =>
      pendingLeaves.forEach((runLeave) => runLeave()),
    )
  }

  private startLeave(element: HTMLElement, identity: unknown, remove: () => void, onRemoved?: () => void): void {
    this.leavingElements.set(identity, element)
    afterCommit(() => activeTransitions.get(element)?.end(true))
    const runLeave = () =>
      runTransition(element, 'leave', this.props, (cancelled) => {
        if (this.leavingElements.get(identity) === element) this.leavingElements.delete(identity)
        if (!cancelled) remove()
        onRemoved?.()
      })
    if (this.props.mode === 'in-out') this.pendingLeaves.push(runLeave)
    // After the commit, a new element has started to enter and has taken over `pendingLeaves`.
    afterCommit(() =>
      (this.props.mode === 'in-out' ? this.pendingLeaves.splice(0) : [runLeave]).forEach((runPendingLeave) =>
        runPendingLeave(),
      ),
    )
  }
}

/** Callback refs implement the behavior that needs a DOM element. React calls them after each render. */
import { version } from 'react'
import { renderState } from './rendering'
import { afterCommit } from './scheduler'

export interface ElementRef {
  (element: Untyped): void
  /** The refs that `mergeRefs` combined. */
  parts?: ElementRef[]
  /** Equivalent React props, for callers that create the element themselves. */
  asProps?: Record<string, Listener>
  /** The `name` and `type` that this ref sets. React 19 removes them from an `<input>` unless they are also props. */
  inputProps?: Record<string, unknown>
}

export const getElementRef = (element: Untyped) => (version.startsWith('18.') ? element.ref : element.props.ref)

export function mergeRefs(...refs: Untyped[]): ElementRef {
  const parts: Untyped[] = refs.flatMap((ref) => ref?.parts ?? ref ?? [])
  const mergedRef = (element: Untyped) => {
    for (const ref of parts) {
      if (typeof ref === 'function') ref(element)
      else ref.current = element
    }
  }
  return Object.assign(mergedRef, { parts })
}

/** Converts the `ref` of an object of attributes. A name refers to `$refs` of the model that is rendering. */
export function resolveRefName(ref: Untyped): ElementRef | undefined {
  return typeof ref === 'string' ? renderState.model?.$ref(ref) : ref
}

interface Attachment<State> {
  /** `previous` is the result of the last call for this element, or undefined on the first call. */
  update(element: Untyped, previous: State | undefined): State
  release?(element: Untyped, state: State): void
}

const attachmentsByElement = new WeakMap<object, Map<unknown, { refCount: number; state?: Untyped }>>()

/**
 * Returns a ref whose state is stored per element under `key`. React detaches the old callback and attaches a new one
 * on each render, so `release` runs after the commit, and only if no ref with this `key` is attached.
 */
export function createAttachmentRef<State>(key: unknown, { update, release }: Attachment<State>): ElementRef {
  let currentElement: Untyped
  return (element) => {
    const target = element ?? currentElement
    if (!target || element === currentElement) return
    if (!attachmentsByElement.has(target)) attachmentsByElement.set(target, new Map())
    const records = attachmentsByElement.get(target)!
    const record = records.get(key) ?? { refCount: 0 }
    records.set(key, record)
    currentElement = element
    record.refCount += element ? 1 : -1
    if (element) record.state = update(element, record.state)
    else {
      afterCommit(() => {
        if (!record.refCount && records.delete(key)) release?.(target, record.state)
      })
    }
  }
}

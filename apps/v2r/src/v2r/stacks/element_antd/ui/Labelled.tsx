import { cloneElement, type ReactElement } from 'react'
import { observer } from '../runtime/observer'
import type { CommonProps } from '../runtime/props'
import { isScopeAttribute } from '../runtime/root'

/**
 * The ref and attributes of Ant Design's radio and checkbox go to the input. This makes the enclosing label the root.
 * `boxClass` is the class of an element to insert before the input, which the app's CSS selects and Ant Design lacks.
 */
export const Labelled = observer(function Labelled({
  children,
  className,
  style,
  rootRef,
  boxClass,
  ...rest
}: CommonProps) {
  const attachToLabel = (handle: Untyped) => {
    const input: HTMLElement | undefined = handle?.input
    const label = input?.closest('label') ?? null
    for (const name of Object.keys(rest).filter(isScopeAttribute)) label?.setAttribute(name, '')
    if (boxClass && input && !input.previousSibling)
      input.before(Object.assign(document.createElement('span'), { className: boxClass }))
    rootRef?.(label)
  }
  return cloneElement(children as ReactElement<Untyped>, { className, style, ref: attachToLabel })
})

/** Font Awesome's components, on react-fontawesome. Listeners and refs apply to the element that each one renders. */
import { config } from '@fortawesome/fontawesome-svg-core'
import { FontAwesomeIcon as ReactIcon } from '@fortawesome/react-fontawesome'
import type { ReactNode } from 'react'
import { createListenersRef } from '../../runtime/events'
import { classNames } from '../../runtime/markup'
import { isListenerName, toEventName } from '../../runtime/names'
import { observer } from '../../runtime/observer'
import type { CommonProps } from '../../runtime/props'
import { mergeRefs } from '../../runtime/refs'
import { inheritProps } from '../../runtime/root'
import { renderSlot } from '../../runtime/slots'
import { snapshot } from '../../runtime/snapshot'

const ICON_PROPS =
  `beat beatFade border bounce fade fixedWidth flip icon inverse mask pull pulse rotation shake size spin
  spinPulse spinReverse swapOpacity symbol title transform`.split(/\s+/)

function applyToElement(props: CommonProps, ref: Untyped, content: ReactNode): ReactNode {
  const listeners = Object.entries(props).filter(([name]) => isListenerName(name))
  const handlers = Object.fromEntries(listeners.map(([name, handler]) => [toEventName(name), handler]))
  return inheritProps({ ...props, rootRef: mergeRefs(createListenersRef(handlers), props.rootRef, ref) }, content)
}

export const FontAwesomeIcon = observer(function FontAwesomeIcon({ flash, listItem, ...props }: CommonProps, ref) {
  const entries = Object.entries(props)
  const iconProps: Untyped = Object.fromEntries(
    entries.filter(([name]) => ICON_PROPS.includes(name)).map(([name, value]) => [name, snapshot(value)]),
  )
  const inherited = Object.fromEntries(entries.filter(([name]) => !ICON_PROPS.includes(name)))
  // react-fontawesome derives no class from these two props.
  const className = classNames({ 'fa-flash': flash, 'fa-li': listItem })
  return applyToElement(inherited, ref, <ReactIcon {...iconProps} className={className} />)
})

/** react-fontawesome's own is a `<span>`, and always has a fixed width. */
export const FontAwesomeLayers = observer(function FontAwesomeLayers({ fixedWidth, ...props }: CommonProps, ref) {
  const className = classNames([`${config.familyPrefix}-layers`, fixedWidth && `${config.familyPrefix}-fw`])
  return applyToElement(props, ref, <div className={className}>{renderSlot(props.children)}</div>)
})

import { version, type ReactElement } from 'react'
import { createStyleRef } from './element'
import { getElementRef, mergeRefs } from './refs'

const isImportant = (value: unknown) => typeof value === 'string' && value.includes('!important')

/** Moves the `!important` declarations of an HTML element from its `style` prop, where React drops them, to a ref. */
export function applyImportantStyles(element: ReactElement<Untyped>): ReactElement {
  const { style } = element.props
  if (!style || !Object.values(style).some(isImportant)) return element
  const selectDeclarations = (important: boolean) =>
    Object.fromEntries(Object.entries(style).filter(([, value]) => isImportant(value) === important))
  const ref = mergeRefs(getElementRef(element), createStyleRef(applyImportantStyles, selectDeclarations(true)))
  const props = { ...element.props, style: selectDeclarations(false), ...(!version.startsWith('18.') && { ref }) }
  // Unlike a clone, this copy keeps the validation state of React's check for missing keys.
  return Object.create(element, { props: { value: props }, ref: { value: ref } })
}

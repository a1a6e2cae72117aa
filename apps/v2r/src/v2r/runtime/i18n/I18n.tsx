/** Components that interpolate elements into messages and formatted numbers. */
import { createElement, Fragment, useContext, type ReactNode } from 'react'
import { observer, ParentModelContext } from '../observer'
import type { CommonProps } from '../props'
import { inheritProps } from '../root'
import { flattenNodes, renderSlot } from '../slots'

function renderWrapper(tag: Untyped, inherited: CommonProps, parts: Untyped[]): ReactNode {
  const type = tag === false ? Fragment : typeof tag === 'string' && tag ? tag : 'span'
  return inheritProps(inherited, createElement(type, {}, ...parts))
}

/** Named slots replace `{name}`. Children replace `{0}`, `{1}`..., or the placeholder in their `place` attribute. */
export const I18n = observer(function I18n({ path, tag, locale, places, slots, children, ...rest }: CommonProps) {
  const values: Record<string, unknown> = { ...places }
  const nodes = flattenNodes(renderSlot(children)).filter((node) => typeof node !== 'string' || node.trim())
  for (const [index, node] of nodes.entries()) values[node.props?.place ?? index] = node
  for (const [name, slot] of Object.entries(slots ?? {})) values[name] = renderSlot(slot)
  return renderWrapper(tag, rest, useContext(ParentModelContext).$i18n.translateToParts(path, locale, values))
})

/** A slot named after an `Intl.NumberFormatPart` type, such as `currency`, renders that part. */
export const I18nN = observer(function I18nN({ value, format, tag, locale, slots, ...rest }: CommonProps) {
  const parts: Intl.NumberFormatPart[] =
    useContext(ParentModelContext).$i18n.createFormatter('numberFormats', [format, locale])?.formatToParts(value) ?? []
  const children = parts.map(
    ({ type, value: text }, index) => renderSlot(slots?.[type], { [type]: text, index, parts }) ?? text,
  )
  return renderWrapper(tag, rest, children)
})

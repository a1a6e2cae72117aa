// Reports the usable controls to the driver, which chooses the next action of an exploration from them.
import { canonicalizeUrl } from '../content/canonical.ts'
import type { Field } from '../core/dom.ts'
import type { ControlLocator, Rule } from '../core/protocol.ts'
import { listEnclosingSites, listOwnSites } from '../core/sites.ts'
import type { PageView } from '../widgets/scan.ts'
import { findField } from '../widgets/values.ts'
import { listHoverControls, listPlainControls } from './plainControls.ts'
import { type Control, listWidgetControls } from './widgetControls.ts'

export interface Offer {
  control: ControlLocator
  act: Rule['act']
  /** Innermost first. The first `own_sites` of them rendered the control itself. */
  sites: number[]
  own_sites: number
  value: string
  states: string[]
  needs: string[]
  samples: string[]
  /** The `type` of an input, or else the tag name. */
  kind?: string
  /** The URL of a link. */
  address: string
  layered: boolean
  limits: Record<string, string>
}

function createOffer({ element, rule, role, name, nth, value, states, isInvalid, isInLayer }: Control): Offer {
  const field: Field = rule.act === 'fill' || rule.act === 'choose' ? findField(element, rule) : element
  const [min, max, maxLength, pattern] = ['min', 'max', 'maxlength', 'pattern'].map(
    (attribute) => field.getAttribute(attribute) ?? '',
  )
  return {
    control: { role, name, nth },
    act: rule.act,
    sites: listEnclosingSites(field),
    own_sites: listOwnSites(element).length + (field === element ? 0 : listOwnSites(field).length),
    value: value ?? '',
    states: isInvalid || field.validity?.valid === false ? [...states, 'invalid'] : states,
    needs: rule.needs ?? [],
    samples:
      rule.samples ?? [...(field.options ?? [])].filter((option) => !option.disabled).map((option) => option.text),
    kind: field.localName === 'input' ? field.type : field.localName,
    address: field.localName === 'a' ? canonicalizeUrl((field as HTMLAnchorElement).href) : '',
    layered: Boolean(isInLayer),
    limits: { min, max, maxLength, pattern },
  }
}

function isUsable({ element, rule, states, isAbsent }: Control): boolean {
  if (states.includes('disabled') || isAbsent) return false
  return !(rule.act === 'fill' && !rule.picks && findField(element, rule).readOnly)
}

export function listOffers(view: PageView): Offer[] {
  const widgets = listWidgetControls(view)
  const controls = [...widgets.filter(isUsable), ...listPlainControls(widgets)]
  return [...controls, ...listHoverControls(controls)].map(createOffer)
}

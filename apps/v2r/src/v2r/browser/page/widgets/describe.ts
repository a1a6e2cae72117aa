// Describes an element as a user perceives it: by role, name, value and states.
import type { Field } from '../core/dom.ts'
import type { Rule } from '../core/protocol.ts'
import { isSemantic } from '../core/settings.ts'
import { listRuleStates } from './rules.ts'
import {
  findField,
  getFieldIdentity,
  getFieldValue,
  getVisibleText,
  listPartTexts,
  passwordFields,
  readRuleValue,
} from './values.ts'

export const MAX_NAME_LENGTH = 80

export interface Widget {
  element: Element
  rule: Rule
  role: string
  name: string
  states: string[]
  value?: string | null
  /** The widget or a container around it is marked invalid. */
  isInvalid?: boolean
  isInLayer?: boolean
}

/** `groupName` is the name of the enclosing container, such as a form item's label. */
function getWidgetName(element: Field & { title?: string }, rule: Rule, groupName: string): string {
  if (rule.name) return listPartTexts(element, rule.name)[0] || (rule.container ? '' : groupName)
  if (rule.container && !rule.act) return ''
  const ariaLabel = isSemantic && rule.match ? '' : element.getAttribute('aria-label')
  if (!rule.field && !rule.value) {
    const text = getVisibleText(element) || (element.localName === 'input' ? element.value : '')
    return ariaLabel || text || (rule.match ? '' : element.title) || ''
  }
  // A library may render a select's placeholder as text, or drop it once there is a value.
  const field = rule.act === 'fill' || rule.field ? findField(element, rule) : element
  const label = rule.field && field.labels?.[0] && getVisibleText(field.labels[0])
  const fieldName = isSemantic ? field.placeholder || groupName || label : label || field.placeholder
  return ariaLabel || fieldName || field.name || groupName
}

export function describeWidget(element: Field, rule: Rule, role: string, groupName: string): Widget {
  const field = rule.field ? element : rule.act === 'fill' ? findField(element, rule) : null
  const states = listRuleStates(element, rule)
  if (!rule.match && element.matches(':disabled')) states.push('disabled')
  if (!rule.match && element.readOnly) states.push('readonly')
  if (field?.type === 'password') {
    passwordFields.add(getFieldIdentity(field))
    states.push('concealed')
  }
  const value = rule.value ? readRuleValue(element, rule.value, rule) : rule.field ? getFieldValue(element) : null
  const name = getWidgetName(element, rule, groupName).slice(0, rule.act ? MAX_NAME_LENGTH : undefined)
  return { element, rule, role, name, value, states: states.sort() }
}

/** For example `textbox "Email" = "a@b.c" [disabled]`. */
export function formatWidget({ role, name, value, states }: Omit<Widget, 'element' | 'rule'>): string {
  return `${role} "${name}"${value == null ? '' : ` = ${JSON.stringify(value)}`}${states.length ? ` [${states}]` : ''}`
}

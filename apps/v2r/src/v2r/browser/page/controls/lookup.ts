// Finds a control by a recorded locator, by a written scenario's query, or by the element that a user touched.
import { isVisible } from '../core/dom.ts'
import type { ControlLocator, ControlQuery } from '../core/protocol.ts'
import type { ActionTarget } from '../core/stepState.ts'
import { removeWhitespace } from '../core/text.ts'
import { widgetRules } from '../widgets/rules.ts'
import { scanPage } from '../widgets/scan.ts'
import { findField } from '../widgets/values.ts'
import { createPlainControl, PLAIN_ROLE_PREFIX, queryByText } from './plainControls.ts'
import { createReachabilityTest } from './reachability.ts'
import { type Control, listWidgetControls } from './widgetControls.ts'

const SELECTOR_PREFIX = 'css='

export function findControl({ role, name, nth }: ControlLocator): ActionTarget | undefined {
  if (role.startsWith(PLAIN_ROLE_PREFIX)) {
    const element = queryByText(role.slice(PLAIN_ROLE_PREFIX.length), name)[nth]
    return element && createReachabilityTest()(element) ? { element, rule: {}, states: [] } : undefined
  }
  return listWidgetControls(scanPage()).find(
    (control) =>
      control.role === role && control.nth === nth && removeWhitespace(control.name) === removeWhitespace(name),
  )
}

/** The innermost of `widgets` that contains `element`, or else `element` as a plain control. */
export function getControlAt(element: Element, widgets = listWidgetControls(scanPage())): Control {
  const containsElement = ({ element: root, rule }: Control) =>
    rule.part
      ? root.querySelector(rule.part)?.contains(element)
      : root.contains(element) || root === element.closest('label')?.control
  return widgets.findLast((widget) => !widget.rule.tooltip && containsElement(widget)) ?? createPlainControl(element)
}

const normalizeLabel = (label: string): string =>
  removeWhitespace(label)
    .toLowerCase()
    .replace(/[:：]$/, '')

/** Every normalized text by which a written scenario may refer to a control. */
function listAliases({ element, rule, name }: Control): string[] {
  const field = findField(element, rule)
  const groupLabels = widgetRules.map(({ container, match, name: nameSelector }) =>
    container && nameSelector ? element.closest(match)?.querySelector(nameSelector) : null,
  )
  const labelTexts = [...(field.labels ?? []), ...groupLabels].map((label) => label?.textContent)
  return [name, field.placeholder, field.name, field.id, ...labelTexts].flatMap((text) =>
    text ? [normalizeLabel(text)] : [],
  )
}

/** Prefers a widget with exactly this name, then any element with this text, then a widget whose name contains it. */
export function resolveControl({ text, role, nth, acts }: ControlQuery): Control | undefined {
  const widgets = listWidgetControls(scanPage())
  if (text.startsWith(SELECTOR_PREFIX)) {
    const element = [...document.querySelectorAll(text.slice(SELECTOR_PREFIX.length))].filter(isVisible)[nth]
    return element && getControlAt(element, widgets)
  }
  const label = normalizeLabel(text)
  const candidates = role?.startsWith(PLAIN_ROLE_PREFIX)
    ? []
    : widgets.filter((widget) => (role ? widget.role === role : acts.includes(widget.rule.act) && !widget.rule.tooltip))
  const exactMatches = candidates.filter((widget) =>
    role ? normalizeLabel(widget.name) === label : listAliases(widget).includes(label),
  )
  if (exactMatches.length) return exactMatches[nth]
  const element = acts.includes('click') && queryByText(role?.slice(PLAIN_ROLE_PREFIX.length) || '*', text)[nth]
  if (element) return createPlainControl(element)
  return candidates.filter((widget) => listAliases(widget).some((alias) => alias.includes(label)))[nth]
}

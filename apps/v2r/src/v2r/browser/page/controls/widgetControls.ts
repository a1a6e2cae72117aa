// The widgets that a step can operate, each identified by role, name and index so that both apps can locate it.
import { isVisible, queryVisible } from '../core/dom.ts'
import { removeWhitespace } from '../core/text.ts'
import { MAX_NAME_LENGTH, type Widget } from '../widgets/describe.ts'
import { tooltipRules } from '../widgets/rules.ts'
import type { PageView } from '../widgets/scan.ts'
import { getVisibleText } from '../widgets/values.ts'
import { createReachabilityTest } from './reachability.ts'

export interface Control extends Widget {
  /** The index among the controls with this role and name. */
  nth: number
  /** A part that its widget does not have at the moment. */
  isAbsent?: boolean
}

export const getTextName = (element: Element): string => getVisibleText(element).slice(0, MAX_NAME_LENGTH)

/** One control for each of `rule.parts`. A clear icon exists only on hover, so the widget's value decides for it. */
function listPartControls(widget: Widget): Omit<Control, 'nth'>[] {
  return Object.entries(widget.rule.parts ?? {}).map(([partName, selector]) => ({
    ...widget,
    role: `${widget.role} part`,
    name: `${partName} ${widget.name}`.trim(),
    rule: { act: 'click', part: selector, click: widget.rule.click },
    value: '',
    isAbsent: partName === 'clear' ? !widget.value : !widget.element.querySelector(selector),
  }))
}

function listTooltipControls(): Widget[] {
  return tooltipRules.flatMap(({ match, tooltip }) =>
    queryVisible(document, match).map((element) => ({
      element,
      role: 'tooltip',
      name: getTextName(element),
      rule: { act: 'hover', tooltip },
      states: [],
    })),
  )
}

/** A file input is usually hidden, so its parent decides whether it can be used. */
function listUploadControls(isReachable: (element: Element) => boolean): Widget[] {
  return [...document.querySelectorAll('input[type=file]')]
    .filter((input) => isVisible(input.parentElement!) && isReachable(input.parentElement!))
    .map((element) => ({ element, role: 'file', name: '', rule: { act: 'upload' }, states: [] }))
}

function numberControls(widgets: Widget[]): Control[] {
  const counts = new Map<string, number>()
  return widgets.map((widget) => {
    const key = `${widget.role} ${removeWhitespace(widget.name)}`
    const nth = counts.get(key) ?? 0
    counts.set(key, nth + 1)
    return { ...widget, nth }
  })
}

export function listWidgetControls(view: PageView): Control[] {
  const isReachable = createReachabilityTest()
  const widgets = view.widgets.filter(({ element }) => isReachable(element))
  return numberControls([
    ...widgets.filter(({ rule }) => rule.act),
    ...widgets.flatMap(listPartControls),
    ...listTooltipControls().filter(({ element }) => isReachable(element)),
    ...listUploadControls(isReachable),
  ])
}

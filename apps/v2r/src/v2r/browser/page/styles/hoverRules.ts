// No real pointer moves, so `:hover` rules are rewritten to match an attribute.
import { isSameOriginSheet, type SheetRule } from '../core/dom.ts'

export const HOVER_ATTRIBUTE = 'data-v2r-hovered'

/** The selectors of the elements that have a `:hover` rule. */
export const hoverSelectors = new Set<string>()
const rewrittenSheets = new WeakSet<CSSStyleSheet>()

function rewriteRules(rules: Iterable<SheetRule>): void {
  for (const rule of rules) {
    if (rule.selectorText?.includes(':hover')) {
      for (const selector of rule.selectorText.split(',')) {
        const subject = selector.match(/^(.*?[^\s>+~(]):hover/)?.[1]
        if (subject) hoverSelectors.add(subject)
      }
      rule.selectorText = rule.selectorText.replace(/(?<!\\):hover/g, `:is([${HOVER_ATTRIBUTE}])`)
    }
    rewriteRules(rule.cssRules ?? [])
  }
}

export function rewriteHoverRules(): void {
  for (const sheet of document.styleSheets) {
    if (!rewrittenSheets.has(sheet) && isSameOriginSheet(sheet)) rewriteRules(sheet.cssRules)
    rewrittenSheets.add(sheet)
  }
}

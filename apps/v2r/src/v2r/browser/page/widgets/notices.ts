// A notice, such as a toast, disappears by itself, so it is logged when it appears.
import { hasLeftPage, log } from '../core/stepLog.ts'
import { normalizeWhitespace } from '../core/text.ts'
import { formatWidget } from './describe.ts'
import { listRuleStates, widgetRules } from './rules.ts'

const noticeRules = widgetRules.filter((rule) => rule.passing)
const loggedTexts = new WeakMap<Element, string>()

export function collectNotices(): void {
  for (const rule of noticeRules) {
    for (const element of document.querySelectorAll(rule.match)) {
      const text = normalizeWhitespace(element.textContent)
      if (!text || loggedTexts.get(element) === text) continue
      loggedTexts.set(element, text)
      const notices = hasLeftPage() ? log.noticesElsewhere : log.notices
      notices.push(formatWidget({ role: String(rule.role), name: text, states: listRuleStates(element, rule) }))
    }
  }
}

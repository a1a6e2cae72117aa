// For `v2r record`: the clock follows real time, and the user's input is reported as the steps of a scenario.
import { getControlAt } from '../controls/lookup.ts'
import type { Control } from '../controls/widgetControls.ts'
import type { Field } from '../core/dom.ts'
import { native } from '../core/natives.ts'
import { log, resetLog } from '../core/stepLog.ts'
import { advanceClock } from '../scheduling/advance.ts'
import { clock, findNextTimer } from '../scheduling/clock.ts'
import { flushObservers } from '../scheduling/observers.ts'
import { settlePage } from '../scheduling/settle.ts'
import { isPasswordField } from '../widgets/values.ts'

const TICK_MS = 30
const MIN_REPORTED_WAIT_MS = 2000
const REPORTED_KEYS = new Set(['Enter', 'Escape', 'Tab', 'ArrowUp', 'ArrowDown', 'PageUp', 'PageDown'])

type ScenarioStep = Parameters<Window['v2rDid']>[0]

let lastStepTime = 0
/** When a timer of at least `MIN_REPORTED_WAIT_MS` last fired. */
let lastLongTimerTime = 0

function reportStep(scenarioStep: ScenarioStep): void {
  // A pause belongs to the scenario only if the page was waiting too.
  const waitMs = lastLongTimerTime - lastStepTime
  if (waitMs >= MIN_REPORTED_WAIT_MS) window.v2rDid({ wait: Math.ceil(waitMs) })
  lastStepTime = clock.now
  window.v2rDid(scenarioStep)
}

function reportControlStep(verb: string, { name, role, nth }: Control, details: ScenarioStep = {}): void {
  reportStep({ [verb]: name, role, nth: nth + 1, ...details })
}

function addTrustedListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type], target: Element) => void,
): void {
  addEventListener(type, (event) => event.isTrusted && listener(event, event.target as Element), true)
}

function reportClicks(): void {
  let pressedControl: Control | null = null
  // The control is identified before the press changes the page.
  addTrustedListener('pointerdown', (_, target) => (pressedControl = getControlAt(target)))
  addTrustedListener('click', () => {
    const { act, commit } = pressedControl?.rule ?? {}
    const isField = (act === 'choose' || act === 'fill') && !commit
    if (pressedControl && !isField) reportControlStep('click', pressedControl)
    pressedControl = null
  })
  addTrustedListener('dblclick', (_, target) => reportControlStep('double_click', getControlAt(target)))
  addTrustedListener('contextmenu', (_, target) => reportControlStep('right_click', getControlAt(target)))
}

function reportInput(event: Event): void {
  const field = event.target as Field
  const control = getControlAt(field)
  if (control.rule.act === 'choose') {
    reportControlStep('select', control, { value: field.selectedOptions?.[0]?.text ?? '' })
  } else if (control.rule.act === 'fill') {
    const isPassword = isPasswordField(field)
    reportControlStep(
      'fill',
      control,
      isPassword ? { env: 'V2R_PASSWORD' } : { value: field.value ?? field.textContent },
    )
  }
}

function reportKey(event: KeyboardEvent, target: Element): void {
  const isTyping = target.matches('input, textarea, select, [contenteditable]')
  const modifiers = ['Control', 'Alt', 'Meta'].filter((key) => event.getModifierState(key))
  const isShortcut = !isTyping && /^[ -*,-~]$/.test(event.key)
  if (REPORTED_KEYS.has(event.key) || isShortcut) {
    reportStep({ press: [...modifiers, event.key === ' ' ? 'Space' : event.key].join('+') })
  }
}

async function runClockInRealTime(): Promise<never> {
  for (;;) {
    resetLog()
    log.isLive = true
    const timer = findNextTimer()
    if (timer && Number(timer.delay) >= MIN_REPORTED_WAIT_MS && timer.dueTime <= clock.now + TICK_MS) {
      lastLongTimerTime = timer.dueTime
    }
    await settlePage()
    await flushObservers()
    await advanceClock(TICK_MS, { answersRequests: true })
    await new Promise((resolve) => native.setTimeout(resolve, TICK_MS))
  }
}

export function recordDemonstration(): Promise<never> {
  reportClicks()
  addEventListener('input', reportInput, true)
  addTrustedListener('keydown', reportKey)
  navigation.addEventListener('navigate', (event) => {
    if (event.navigationType === 'traverse' && event.userInitiated) reportStep({ back: true })
  })
  return runClockInRealTime()
}

import type { Frame, Line, Rule, StepRequest } from './protocol.ts'

/** What an action needs to know about a control. */
export interface ActionTarget {
  element: Element
  rule: Rule
  states: string[]
}

export interface StepState extends StepRequest {
  /** The `page` channel of the previous step. */
  previousLines: Set<Line>
  /** The element that had the focus before the app reacted to the action. */
  initialFocus: Element | null
  popupLines: string[]
  control?: ActionTarget
  /** The tooltips that were open before a hover. */
  openTooltips?: Element[]
  /** The activity counter when transient lines were last sampled. */
  sampledActivity?: number
  /** Why the action could not be performed. */
  obstacle?: string
}

export let step: StepState = { action: {}, previousLines: new Set(), initialFocus: null, popupLines: [] }

/** Whole frames. The driver sends and receives only the channels that changed. */
export const frameHistory: { observed: Frame; expected: Frame } = { observed: {}, expected: {} }

export function startStepState(request: StepRequest, initialFocus: Element | null): void {
  step = { ...request, previousLines: new Set(frameHistory.observed.page), initialFocus, popupLines: [] }
  frameHistory.expected = { ...frameHistory.expected, ...request.expected }
}

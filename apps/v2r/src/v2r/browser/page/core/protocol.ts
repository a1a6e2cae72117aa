// The JSON that the driver exchanges with the page. Recordings store it, so field names are fixed.

/** The selectors of a picker's panel. */
export interface PopupRule {
  match: string
  cells?: string
  disabled?: string
  input?: string
  shortcuts?: string
  confirm?: string
}

/** How a widget is read and operated. `projection.py` documents each field. */
export interface Rule {
  /** Absent from the rules for native elements. */
  match?: string
  role?: string
  act?: 'click' | 'hover' | 'fill' | 'open' | 'pick' | 'choose' | 'upload'
  name?: string
  value?: string
  value_attribute?: string
  value_style?: string[]
  states?: Record<string, string>
  click?: string
  input?: string
  style?: string
  commit?: string
  key?: string
  parts?: Record<string, string>
  popup?: PopupRule
  tooltip?: string
  skip?: boolean
  container?: boolean
  layer?: boolean
  passing?: boolean
  silent?: boolean
  picks?: boolean
  library?: boolean
  previews?: boolean
  rest?: number
  needs?: string[]
  samples?: string[]
  /** Set by the page: the element is a native form field. */
  field?: boolean
  /** Set by the page: the selector of the one of `parts` that this control clicks. */
  part?: string
}

export interface ProjectionRule extends Rule {
  match: string
}

export type StorageSnapshot = Record<'cookies' | 'local' | 'session', Record<string, string>>

export interface Exchange {
  key?: string
  /** 0 is a network failure. */
  status: number
  headers?: Record<string, string>
  body?: string
  /** `body` is Base64. */
  binary?: boolean
  cookies?: string[]
  source: string
  is_beacon?: boolean
}

export interface Settings {
  /** The URL patterns of the page under test, and the exceptions to them. */
  here?: string[]
  elsewhere?: string[]
  seed?: number
  /** The clock's start, in milliseconds since the epoch. */
  time?: number
  rules?: ProjectionRule[] | null
  storage?: StorageSnapshot | null
  exchanges?: Exchange[]
  /** The sources of the regular expressions that detect credentials, by name. */
  patterns?: Record<string, string>
  /** Scenarios that an earlier version stored have this in place of `patterns`. */
  secretName?: string
  /** The values that the scenario types from environment variables. */
  secrets?: string[]
  /** The template sites that handle pointer events. Present only during exploration. */
  clickable?: number[]
  /** A user operates the page, under `v2r record`. */
  person?: boolean
}

export interface ControlLocator {
  role: string
  name: string
  /** The index among the controls with this role and name. */
  nth: number
}

/** A control as a written scenario specifies it. */
export interface ControlQuery {
  /** A text, label or placeholder, or `css=` and a selector. */
  text: string
  role?: string | null
  nth: number
  acts: Rule['act'][]
}

export interface Action {
  /** Absent before the first step. */
  kind?:
    | 'open'
    | 'reload'
    | 'go'
    | 'back'
    | 'wait'
    | 'scroll'
    | 'click'
    | 'double_click'
    | 'right_click'
    | 'hover'
    | 'fill'
    | 'choose'
    | 'upload'
    | 'press'
  control?: ControlLocator | null
  value?: string
  modifiers?: string[]
  keep_focus?: boolean
  dismiss?: boolean
  hold?: boolean
  fail?: string
}

/** A null line was nondeterministic in the original, and matches anything. */
export type Line = string | null
/** Lines by channel, such as `page` or `requests`. */
export type Frame = Partial<Record<string, Line[]>>

export interface StepRequest {
  action: Action
  /** The recorded channels that changed in this step. Absent while the original is recorded. */
  expected?: Frame | null
  exchanges?: Exchange[]
  /** Requests go to the driver, and are not answered from `exchanges`. */
  live?: boolean
  /** The outcome lists the template site of each line. */
  locate?: boolean
}

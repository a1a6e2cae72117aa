// Across libraries the markup differs, so the original records facts about its texts, its controls and the app's own
// elements. Each line of the `usability` channel is a `FactLine` as JSON, so field names are fixed.
import type { Color } from '../styles/colors.ts'

/** An item's name, its index among the items with that name, and their count. */
export type ItemKey = [name: string, index: number, count: number]

/** CSS values by property name. */
export type Declarations = Record<string, string>

export interface BoxFacts {
  box: Declarations
  inherited: Declarations
}

export interface TextFacts {
  fontSize?: number
  contrast?: number
  color?: Color
  background?: Color
}

/** The facts of a text or a control. */
export interface VisibleFacts extends TextFacts {
  isExposed: boolean
  widthRatio?: number
  /** The previous item, if the two are in one row. */
  beside?: ItemKey
  height?: number
}

/** What the app declares on a library's widget. The name in `key` is a class selector. */
export interface OverrideFacts {
  key: ItemKey
  declared: Declarations
}

export type FactLine = OverrideFacts | ({ key: ItemKey } & (BoxFacts | VisibleFacts))

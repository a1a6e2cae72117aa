// Finds each recorded item in the target, and checks its facts.
import type { Line } from '../core/protocol.ts'
import { areStacked } from '../layout/arrangement.ts'
import { type BackdropCache, getColorDistance } from '../styles/colors.ts'
import { isSameStyleValue } from '../styles/equality.ts'
import type { PageView } from '../widgets/scan.ts'
import type { BoxFacts, FactLine, OverrideFacts, TextFacts, VisibleFacts } from './facts.ts'
import { type Item, ItemIndex } from './items.ts'
import { getBoxStyles, measureText, measureVisibility } from './measure.ts'
import { checkOverrides } from './overrides.ts'

const FONT_SIZE_TOLERANCE_PX = 1.5
const COLOR_TOLERANCE = 90
const REQUIRED_CONTRAST = 4.5
const MIN_CONTRAST_FRACTION = 0.7

function checkBox({ element }: Item, { box, inherited }: BoxFacts): string[] {
  const [style, actualBox] = [getComputedStyle(element), getBoxStyles(element)]
  const comparisons = [
    ...Object.keys({ ...box, ...actualBox }).map((name) => [name, box[name] ?? 'unset', actualBox[name] ?? 'unset']),
    ...Object.entries(inherited).map(([name, value]) => [name, value, style.getPropertyValue(name)]),
  ]
  return comparisons
    .filter(([name, expected, actual]) => !isSameStyleValue(element, name, expected, actual))
    .map(([name, expected, actual]) => `has ${name}: ${actual}, expected ${expected}`)
}

/** A fact that either side lacks is not checked. */
function* checkText(actual: TextFacts, expected: TextFacts): Generator<string> {
  if (actual.contrast !== undefined && expected.contrast !== undefined) {
    const minContrast = Math.min(expected.contrast, REQUIRED_CONTRAST) * MIN_CONTRAST_FRACTION
    if (actual.contrast < minContrast) {
      yield `is hard to read: contrast ${actual.contrast}, expected ${expected.contrast}`
    }
  }
  if (actual.fontSize !== undefined && expected.fontSize !== undefined) {
    if (Math.abs(actual.fontSize - expected.fontSize) > FONT_SIZE_TOLERANCE_PX) {
      yield `has font-size: ${actual.fontSize}px, expected ${expected.fontSize}px`
    }
  }
  for (const name of ['color', 'background'] as const) {
    if (actual[name] && expected[name] && getColorDistance(actual[name], expected[name]) > COLOR_TOLERANCE) {
      yield `has ${name}: rgb(${actual[name]}), expected rgb(${expected[name]})`
    }
  }
}

function* checkVisible(item: Item, facts: VisibleFacts, index: ItemIndex, backdrops: BackdropCache): Generator<string> {
  const { reachableFraction, widthRatio, cover, height } = measureVisibility(item)
  if (reachableFraction < 0.5) {
    yield `is clipped: ${Math.round(reachableFraction * 100)}% of it shows`
  } else if (widthRatio < (facts.widthRatio ?? 1) / 2) {
    yield `is clipped: its pane shows ${Math.round(widthRatio * 100)}% of its content's width`
  } else if (facts.isExposed && cover) {
    yield `is covered by <${cover.localName} class="${cover.getAttribute('class') ?? ''}">`
  }
  if (facts.height !== undefined && Math.abs(height - facts.height) > Math.max(6, facts.height * 0.2)) {
    yield `is ${height}px high, expected ${facts.height}px`
  }
  if (facts.beside) {
    const neighbors = index.findCandidates(facts.beside)
    if (neighbors.length && neighbors.every(({ element }) => areStacked(element, item.element))) {
      yield `is no longer beside ${facts.beside[0]}`
    }
  }
  if (item.kind === 'text') yield* checkText(measureText(item, backdrops), facts)
}

/** Class names are the author's choice, so any element with the tag of `name` may have the styles of a missing box. */
function checkMissingBox(name: string, facts: BoxFacts, index: ItemIndex): string | null {
  if (!Object.keys({ ...facts.box, ...facts.inherited }).length) return null
  const tag = /^<([^ >]+)/.exec(name)?.[1]
  const hasSubstitute = index.items.some(
    (item) => item.kind === 'box' && item.element.localName === tag && !checkBox(item, facts).length,
  )
  return hasSubstitute ? null : `${name} is missing, and no other <${tag}> has its styles`
}

/** Returns the violation, or null. */
function checkItem(facts: Exclude<FactLine, OverrideFacts>, index: ItemIndex, backdrops: BackdropCache): string | null {
  const [name, copyIndex] = facts.key
  const candidates = index.findCandidates(facts.key)
  // The `page` channel reports a missing text or control.
  if (!candidates.length) return 'box' in facts ? checkMissingBox(name, facts, index) : null
  const listViolations = (item: Item) =>
    'box' in facts ? checkBox(item, facts) : [...checkVisible(item, facts, index, backdrops)]
  if (candidates.some((item) => !listViolations(item).length)) return null
  return `${name}${copyIndex ? ` #${copyIndex + 1}` : ''} ${listViolations(candidates[0]).join('; ')}`
}

/** Returns `expectedLines`, with each line that does not hold replaced by its violation. */
export function checkUsability(view: PageView, expectedLines: Line[]): Line[] {
  const index = new ItemIndex(view)
  const backdrops: BackdropCache = new Map()
  return expectedLines.map((line) => {
    if (line === null) return line
    const facts: FactLine = JSON.parse(line)
    return ('declared' in facts ? checkOverrides(view, facts) : checkItem(facts, index, backdrops)) ?? line
  })
}

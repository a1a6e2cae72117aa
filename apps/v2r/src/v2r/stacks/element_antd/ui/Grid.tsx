// Plain markup: Element's rows are blocks with floated columns and any content between them. Ant Design's use flexbox.
import { createElement } from 'react'
import { classNames } from '../runtime/markup'
import { Model } from '../runtime/model'
import {
  defineAdapter,
  defineStatelessAdapter,
  getBlockClasses,
  optionalAny,
  optionalNumber,
  optionalString,
} from './adapter'

const rowProps = { tag: 'div', gutter: 0, type: optionalString, justify: 'start', align: optionalString }

class RowModel extends Model<typeof rowProps> {
  static props = rowProps

  provide() {
    return { elRow: this }
  }
}

export const Row = defineAdapter('ElRow', RowModel, (vm) => {
  const { tag, gutter, type, justify, align } = vm.props
  const className = classNames(
    getBlockClasses('el-row', type === 'flex' && type),
    justify !== 'start' && `is-justify-${justify}`,
    align && `is-align-${align}`,
  )
  const margin = gutter ? -gutter / 2 : undefined
  return createElement(tag, { className, style: { marginLeft: margin, marginRight: margin } }, vm.$slot())
})

type Placement = Partial<Record<'span' | 'offset' | 'push' | 'pull', Untyped>>
const breakpoints = { xs: optionalAny, sm: optionalAny, md: optionalAny, lg: optionalAny, xl: optionalAny }

function toPlacement(value: unknown): Placement {
  if (typeof value === 'number') return { span: value }
  return Object.fromEntries(
    Object.entries(typeof value === 'object' ? (value ?? {}) : {}).filter(([, count]) => count != null),
  )
}

/** Element has classes for 0 to 24 columns. Any other `count` has no effect. */
const toPercent = (count: unknown) =>
  /^(1?\d|2[0-4])$/.test(String(count)) ? `${(Number(count) / 24) * 100}%` : undefined

const getClasses = (prefix: string, placement: Placement) =>
  Object.entries(placement).map(([name, count]) =>
    name === 'span' ? `${prefix}-${count}` : `${prefix}-${name}-${count}`,
  )

export const Col = defineStatelessAdapter(
  'ElCol',
  { tag: 'div', span: 24, offset: optionalNumber, pull: optionalNumber, push: optionalNumber, ...breakpoints },
  (vm, props) => {
    const { span, offset, pull, push } = props
    const gutter = vm.$inject('elRow')?.props.gutter
    const padding = gutter ? gutter / 2 : undefined
    const style: Record<string, unknown> = { paddingLeft: padding, paddingRight: padding }
    let inherited = toPlacement({ span, offset, pull, push })
    const classes = getClasses('el-col', inherited)
    for (const name of Object.keys(breakpoints) as (keyof typeof breakpoints)[]) {
      const breakpointPlacement = toPlacement(props[name])
      const placement = { ...inherited, ...breakpointPlacement }
      // `xs` applies only below `sm`. Every other breakpoint also applies to wider screens.
      if (name !== 'xs') inherited = placement
      classes.push(...getClasses(`el-col-${name}`, breakpointPlacement))
      style[`--ui-span-${name}`] = toPercent(placement.span) ?? 'auto'
      style[`--ui-offset-${name}`] = toPercent(placement.offset) ?? '0'
      style[`--ui-shift-${name}`] = toPercent(placement.push) ?? `-${toPercent(placement.pull) ?? 0}`
    }
    return createElement(props.tag, { className: classNames('el-col', classes), style }, vm.$slot())
  },
)

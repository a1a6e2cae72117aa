// In Element, the first click on a range calendar starts a new range and the second ends it, in either order. In Ant
// Design, a click replaces one end of the current range, so clicks are intercepted.
import dayjs, { type Dayjs } from 'dayjs'
import type { MouseEvent, ReactNode } from 'react'
import { classNames } from '../runtime/markup'
import { markRaw, observeField } from '../runtime/reactive'

export class RangeSelection {
  /** The start of the first clicked cell, until the second click. */
  anchor: Dayjs | undefined = undefined

  /** `onPick` receives the first cell, and after the second click both cells in ascending order. */
  constructor(private readonly onPick: (cells: Dayjs[]) => void) {
    observeField(markRaw(this), 'anchor')
  }

  /** The `onClickCapture` handler for an ancestor of the picker. */
  interceptClick = (event: MouseEvent) => {
    const cell = (event.target as Element).closest('.ant-picker-cell:not(.ant-picker-cell-disabled)')
    const timestamp = cell?.querySelector<HTMLElement>('[data-timestamp]')?.dataset.timestamp
    if (!timestamp) return
    event.stopPropagation()
    const { anchor } = this
    const day = dayjs(Number(timestamp))
    this.anchor = anchor ? undefined : day
    this.onPick(!anchor ? [day] : day.isBefore(anchor) ? [day, anchor] : [anchor, day])
  }

  /** Returns Ant Design's `cellRender`. Cells of panels other than that of `unit` only navigate. */
  createCellRenderer(unit: 'date' | 'month' | 'year') {
    const { anchor } = this
    return (day: Dayjs, { type, originNode }: Untyped): ReactNode => {
      if (type !== unit) return originNode
      const start = day.startOf(unit)
      return (
        <div
          className={classNames('el-range-cell', { 'is-anchor': anchor?.isSame(start) })}
          data-timestamp={start.valueOf()}
        >
          {originNode}
        </div>
      )
    }
  }
}

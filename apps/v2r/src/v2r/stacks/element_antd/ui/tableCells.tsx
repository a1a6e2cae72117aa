import { Tooltip } from 'antd'
import { useState, type ReactNode } from 'react'
import { h } from '../runtime/h'
import { classNames } from '../runtime/markup'
import { renderCheckbox } from './Checkbox'
import type { ColumnModel } from './TableColumn'
import type { VisibleRow, TableModel } from './tableModel'

const stopRowClick = (event: { stopPropagation(): void }) => event.stopPropagation()

/** Renders one line of text, with the full text in a tooltip if it overflows. */
function ClippedCell({ effect, children }: { effect: string; children: ReactNode }) {
  const [hiddenText, setHiddenText] = useState('')
  return (
    <Tooltip
      title={hiddenText}
      color={effect === 'light' ? '#fff' : undefined}
      classNames={{ container: `el-tooltip__popper is-${effect}` }}
    >
      <div
        className="cell is-clipped"
        onMouseOver={({ currentTarget: cell }) =>
          setHiddenText(cell.scrollWidth > cell.clientWidth ? cell.innerText : '')
        }
      >
        {children}
      </div>
    </Tooltip>
  )
}

function renderExpandButton(table: TableModel, row: unknown) {
  const open = table.isExpanded(row)
  return (
    <button
      type="button"
      className={classNames('el-table__expand-icon', { 'el-table__expand-icon--expanded': open })}
      aria-expanded={open}
      onClick={(event) => {
        stopRowClick(event)
        table.toggleRowExpansion(row)
      }}
    >
      <i className="el-icon-arrow-right" />
    </button>
  )
}

export const createCellScope = (table: TableModel, column: ColumnModel, { row, index }: VisibleRow) => ({
  row,
  column: column.publicColumn,
  $index: index,
  store: table,
  _self: table.$parent,
})

export function renderBodyCell(table: TableModel, column: ColumnModel, line: VisibleRow, showsTree: boolean) {
  const { row, index, level } = line
  const { type, showOverflowTooltip, showTooltipWhenOverflow } = column.props
  if (type === 'expand') return <div className="cell">{renderExpandButton(table, row)}</div>
  if (type === 'selection' && !column.hasSlot()) {
    return (
      <div className="cell">
        <span onClick={stopRowClick}>
          {renderCheckbox({
            checked: table.selection.includes(row),
            disabled: !table.isSelectable(row, index),
            onChange: () => table.toggleRowSelection(row, undefined, true),
          })}
        </span>
      </div>
    )
  }
  const content = (
    <>
      {showsTree && (
        <span className="el-table__indent" style={{ marginLeft: level * table.props.indent }}>
          {table.getChildRows(row) && renderExpandButton(table, row)}
        </span>
      )}
      {column.hasSlot()
        ? column.renderContent('default', createCellScope(table, column, line))
        : column.formatCell(row, index)}
    </>
  )
  return showOverflowTooltip || showTooltipWhenOverflow ? (
    <ClippedCell effect={table.props.tooltipEffect}>{content}</ClippedCell>
  ) : (
    <div className="cell">{content}</div>
  )
}

export function renderHeaderCell(table: TableModel, column: ColumnModel, index: number) {
  const { type, label, renderHeader } = column.props
  const scope = { column: column.publicColumn, $index: index, store: table, _self: table.$parent }
  if (type === 'selection') {
    return renderCheckbox({
      checked: table.isAllSelected,
      indeterminate: table.selection.length > 0 && !table.isAllSelected,
      disabled: !table.tableData.length,
      onChange: table.toggleAllSelection,
    })
  }
  return renderHeader?.(h, scope) ?? column.renderContent('header', scope) ?? label
}

/** Sums each numeric column, rounded to the largest number of decimals in that column. */
export function computeColumnSums(table: TableModel, title: string): unknown[] {
  return table.leaves.map((column, index) => {
    if (index === 0) return title
    const numbers = table.tableData.map((row) => Number(row[column.field!])).filter((value) => !Number.isNaN(value))
    const decimals = Math.max(0, ...numbers.map((value) => String(value).split('.')[1]?.length ?? 0))
    return numbers.length ? Number(numbers.reduce((sum, value) => sum + value).toFixed(Math.min(decimals, 20))) : ''
  })
}

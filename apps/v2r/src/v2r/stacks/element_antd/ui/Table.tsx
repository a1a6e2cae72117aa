// Ant Design renders the grid. The model owns selection, sorting, filtering and expansion. Each cell observes its row.
import { Table as AntTable, type TableColumnType } from 'antd'
import type { CSSProperties, MouseEvent } from 'react'
import { classNames, styles } from '../runtime/markup'
import { Observer } from '../runtime/observer'
import { defineAdapter, getBlockClasses, isSameValue, resolveSize, toCssLength } from './adapter'
import { t } from './locale'
import { isBefore } from './release'
import { computeColumnSums, createCellScope, renderBodyCell, renderHeaderCell } from './tableCells'
import type { ColumnModel } from './TableColumn'
import { TableModel, type VisibleRow } from './tableModel'

/** Ant Design's callbacks run outside any observer, so their inputs are precomputed here. */
interface RowRecord extends VisibleRow {
  key: string
  rowProps: object
  cells: Map<ColumnModel, object>
}

const ORDERS: Record<string, 'ascend' | 'descend'> = { ascending: 'ascend', descending: 'descend' }
/** styles/table.css explains the two classes. */
const CELL_CLASS = isBefore('2.15.6') ? 'el-table__legacy-cell' : 'el-table__cell'
const resolveSetting = (value: Untyped, scope: object) => (typeof value === 'function' ? value(scope) : value)

function getFixedWidth({ props }: ColumnModel): number | undefined {
  return parseInt(props.width) || (/^(selection|index|expand)$/.test(props.type) && !props.minWidth ? 48 : undefined)
}
const getMinWidth = (column: ColumnModel) => getFixedWidth(column) ?? (parseInt(column.props.minWidth) || 80)

function createRowRecords(table: TableModel): RowRecord[] {
  const { props, leaves } = table
  const keys = new Set<string>()
  return table.getVisibleRows().map((line) => {
    const { row, index: rowIndex } = line
    const identity = table.getRowIdentity(row)
    const key = identity === row || keys.has(String(identity)) ? `#${rowIndex}` : String(identity)
    keys.add(key)
    const isHighlighted =
      (props.highlightCurrentRow && row === table.currentRow) ||
      (props.highlightSelectionRow && table.selection.includes(row))
    const className = classNames('el-table__row', resolveSetting(props.rowClassName, { row, rowIndex }), {
      'el-table__row--striped': props.stripe && rowIndex % 2,
      'current-row': isHighlighted,
    })
    const cells = leaves.map((column, columnIndex): [ColumnModel, object] => {
      const scope = { row, column: column.publicColumn, rowIndex, columnIndex }
      const span = props.spanMethod?.(scope)
      const [rowSpan, colSpan] = Array.isArray(span) ? span : [span?.rowspan, span?.colspan]
      const cellProps = {
        className: classNames(resolveSetting(props.cellClassName, scope)),
        style: styles(resolveSetting(props.cellStyle, scope)),
      }
      return [column, { ...cellProps, rowSpan, colSpan }]
    })
    return {
      ...line,
      key,
      rowProps: { className, style: styles(resolveSetting(props.rowStyle, { row, rowIndex })) },
      cells: new Map(cells),
    }
  })
}

function createCellListeners(table: TableModel, column: ColumnModel, row: unknown) {
  const createListener = (name: string) => (event: MouseEvent) => {
    if (name === 'click') table.setCurrentRow(row)
    table.emit(`cell-${name}`, row, column.publicColumn, event.currentTarget, event)
    if (!name.startsWith('mouse')) table.emit(`row-${name}`, row, column.publicColumn, event)
  }
  return {
    onClick: createListener('click'),
    onDoubleClick: createListener('dblclick'),
    onContextMenu: createListener('contextmenu'),
    onMouseEnter: createListener('mouse-enter'),
    onMouseLeave: createListener('mouse-leave'),
  }
}

function createColumns(table: TableModel, entries: RowRecord[]): TableColumnType<RowRecord>[] {
  const { props, leaves } = table
  const flexibleWidth = leaves
    .filter((column) => !getFixedWidth(column))
    .reduce((sum, column) => sum + getMinWidth(column), 0)
  const isTree = entries.some((entry) => table.getChildRows(entry.row))
  const treeColumn = isTree && leaves.find((column) => column.props.type === 'default')
  const hasFixed = leaves.some((column) => column.fixedSide === 'start')
  const createColumnConverter =
    (rowIndex: number) =>
    (column: ColumnModel, columnIndex: number, siblings: ColumnModel[]): Untyped => {
      const { align, headerAlign, className, labelClassName, filters, filterMultiple, type } = column.props
      const scope = {
        row: siblings.map((other) => other.publicColumn),
        column: column.publicColumn,
        rowIndex,
        columnIndex,
      }
      const header = {
        className: classNames(
          labelClassName,
          { 'is-leaf': !column.parts.all.length, 'is-sortable': column.isSortable },
          column.publicColumn.order,
          resolveSetting(props.headerCellClassName, scope),
        ),
        style: { textAlign: headerAlign ?? align, ...styles(resolveSetting(props.headerCellStyle, scope)) },
        onClick: (event: unknown) => table.emit('header-click', column.publicColumn, event),
        onContextMenu: (event: unknown) => table.emit('header-contextmenu', column.publicColumn, event),
      }
      return {
        key: column.$uid,
        title: (
          <Observer>
            {() => (
              <div className={classNames('cell', { highlight: column.filterValues.length })}>
                {renderHeaderCell(table, column, columnIndex)}
              </div>
            )}
          </Observer>
        ),
        children: column.parts.all.length ? column.parts.all.map(createColumnConverter(rowIndex + 1)) : undefined,
        align,
        className: classNames(CELL_CLASS, className, align && `is-${align}`, {
          'el-table-column--selection': type === 'selection',
        }),
        // Columns without a width share the remaining space in proportion to their minimum widths.
        width: getFixedWidth(column) ?? `${(getMinWidth(column) / flexibleWidth) * 100}%`,
        fixed: column.fixedSide ?? (hasFixed && columnIndex === 0 && type === 'selection' ? 'start' : undefined),
        sorter: column.isSortable,
        sortOrder: ORDERS[column.publicColumn.order] ?? null,
        filters: filters?.map((filter: Untyped, index: number) => ({ text: filter.text, value: index })),
        filteredValue: column.filterValues.map((value) =>
          filters?.findIndex((filter: Untyped) => filter.value === value),
        ),
        filterMultiple: Boolean(filterMultiple),
        filterOnClose: !filterMultiple,
        onHeaderCell: () => ({ ...header }),
        onCell: (entry: RowRecord) => ({
          ...entry.cells.get(column),
          ...createCellListeners(table, column, entry.row),
        }),
        render: (_: unknown, entry: RowRecord) => (
          <Observer>{() => renderBodyCell(table, column, entry, column === treeColumn)}</Observer>
        ),
      }
    }
  return table.orderedColumns.map(createColumnConverter(0))
}

function handleTableChange(table: TableModel, filters: Untyped, sorter: Untyped, action: string) {
  if (action === 'sort') {
    const column = table.leaves.find((leaf) => String(leaf.$uid) === String(sorter.columnKey)) ?? table.sorting.column
    return column && table.cycleSort(column)
  }
  for (const column of table.leaves.filter((leaf) => leaf.props.filters)) {
    const values = (filters[column.$uid] ?? []).map((index: number) => column.props.filters[index].value)
    if (!isSameValue(values, column.filterValues)) table.filterBy(column, values)
  }
}

function renderSummary(table: TableModel) {
  const { summaryMethod, sumText } = table.props
  const values =
    summaryMethod?.({ columns: table.columns, data: table.tableData }) ??
    computeColumnSums(table, sumText || t('el.table.sumText'))
  return (
    <AntTable.Summary.Row>
      {table.leaves.map((column, index) => (
        <AntTable.Summary.Cell key={column.$uid} index={index} align={column.props.align} className={CELL_CLASS}>
          <div className="cell">{values[index]}</div>
        </AntTable.Summary.Cell>
      ))}
    </AntTable.Summary.Row>
  )
}

function renderGrid(table: TableModel) {
  const { props, leaves } = table
  const entries = createRowRecords(table)
  const width = leaves.reduce((sum, column) => sum + getMinWidth(column), 0)
  const expandColumn = leaves.find((column) => column.props.type === 'expand')
  const summary = props.showSummary && entries.length > 0 && renderSummary(table)
  const appended = table.$slot('append')
  const getHeaderRowProps = (rowIndex = 0) => ({
    className: classNames(resolveSetting(props.headerRowClassName, { row: table.columns, rowIndex })),
    style: styles(resolveSetting(props.headerRowStyle, { row: table.columns, rowIndex })),
  })
  return (
    <AntTable<RowRecord>
      dataSource={entries}
      columns={createColumns(table, entries)}
      pagination={false}
      tableLayout="fixed"
      rowHoverable={false}
      showHeader={Boolean(props.showHeader)}
      showSorterTooltip={false}
      scroll={leaves.some((column) => column.fixedSide) ? { x: width } : undefined}
      classNames={{
        content: 'el-table__body-wrapper',
        header: { wrapper: 'el-table__header-wrapper el-table__header' },
        body: { wrapper: 'el-table__body' },
      }}
      styles={{
        content: { maxHeight: toCssLength(props.maxHeight), '--ui-table-width': `${width}px` } as CSSProperties,
      }}
      locale={{
        emptyText: (
          <div className="el-table__empty-block">
            <span className="el-table__empty-text">
              {table.$slot('empty') ?? (props.emptyText || t('el.table.emptyText'))}
            </span>
          </div>
        ),
        filterConfirm: t('el.table.confirmFilter'),
      }}
      expandable={
        expandColumn && {
          showExpandColumn: false,
          expandedRowKeys: entries.filter((entry) => table.isExpanded(entry.row)).map((entry) => entry.key),
          expandedRowRender: (entry, _index, _indent, open) =>
            open && (
              <Observer>
                {() => expandColumn.renderContent('default', createCellScope(table, expandColumn, entry))}
              </Observer>
            ),
        }
      }
      summary={summary ? () => summary : undefined}
      footer={appended ? () => appended : undefined}
      onRow={(entry) => entry.rowProps}
      onHeaderRow={(_, rowIndex) => getHeaderRowProps(rowIndex)}
      onChange={(_, filters, sorter, { action }) => handleTableChange(table, filters, sorter, action)}
    />
  )
}

export const Table = defineAdapter('ElTable', TableModel, (vm) => (
  <div
    className={classNames(
      getBlockClasses(
        'el-table',
        'enable-row-hover',
        vm.props.border && 'border',
        vm.props.stripe && 'striped',
        resolveSize(vm.props.size),
      ),
      { 'has-height': vm.props.height },
    )}
    style={{ height: toCssLength(vm.props.height) }}
  >
    {vm.parts.renderHost(vm.$slot(), () => renderGrid(vm))}
  </div>
))

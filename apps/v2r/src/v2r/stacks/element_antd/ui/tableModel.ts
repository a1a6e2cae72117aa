import { Model } from '../runtime/model'
import { makeReactive } from '../runtime/reactive'
import { emptyArray, getByPath, optionalAny, optionalFunction, optionalString } from './adapter'
import { PartRegistry } from './parts'
import type { ColumnModel } from './TableColumn'

const props = {
  data: emptyArray,
  size: optionalString,
  height: optionalAny,
  maxHeight: optionalAny,
  stripe: false,
  tooltipEffect: 'dark',
  border: false,
  rowKey: optionalAny,
  showHeader: true,
  showSummary: false,
  sumText: optionalString,
  summaryMethod: optionalFunction,
  rowClassName: optionalAny,
  rowStyle: optionalAny,
  cellClassName: optionalAny,
  cellStyle: optionalAny,
  headerRowClassName: optionalAny,
  headerRowStyle: optionalAny,
  headerCellClassName: optionalAny,
  headerCellStyle: optionalAny,
  highlightCurrentRow: false,
  highlightSelectionRow: false,
  currentRowKey: optionalAny,
  emptyText: optionalString,
  expandRowKeys: optionalAny,
  defaultExpandAll: false,
  defaultSort: optionalAny,
  spanMethod: optionalFunction,
  selectOnIndeterminate: true,
  indent: 16,
  treeProps: optionalAny,
  lazy: false,
  load: optionalFunction,
}

/** A rendered row. The children of an expanded row follow it. */
export interface VisibleRow {
  row: Untyped
  index: number
  level: number
}

export class TableModel extends Model<typeof props> {
  static props = props
  parts = new PartRegistry<ColumnModel>(false)
  selection: Untyped[] = []
  /** The select-all checkbox was checked although no row is selectable. */
  isEmptySelectAll = false
  currentRow: Untyped = null
  sorting: { column: ColumnModel | null; order: string | null } = { column: null, order: null }
  /** Expansion changes, keyed by row identity. The map is replaced on each change, since maps are not reactive. */
  expansionOverrides = new Map<unknown, boolean>()
  loadedChildren = new Map<unknown, Untyped[]>()

  provide() {
    return { table: this, columns: this.parts }
  }

  watch() {
    this.$watch('data', (rows: unknown, previous: unknown) => this.syncRows(rows !== previous))
    this.$watch('currentRowKey', this.syncCurrentRowKey, { immediate: true })
    this.$watch('expandRowKeys', () => (this.expansionOverrides = new Map()))
  }

  mounted() {
    Object.defineProperty(this.$refs, 'bodyWrapper', { get: () => this.bodyWrapper })
    const { prop, order = 'ascending' } = this.props.defaultSort ?? {}
    const column = prop && this.leaves.find((leaf) => leaf.field === prop)
    if (column) this.sorting = { column, order }
  }

  /** Fixed columns are moved to the start and the end. */
  get orderedColumns(): ColumnModel[] {
    const { all } = this.parts
    const getRank = (column: ColumnModel, index: number) =>
      column.fixedSide === 'start' || (index === 0 && column.props.type === 'selection') ? 0 : column.fixedSide ? 2 : 1
    return [0, 1, 2].flatMap((groupRank) => all.filter((column, index) => getRank(column, index) === groupRank))
  }

  get leaves(): ColumnModel[] {
    return this.orderedColumns.flatMap((column) => column.leaves)
  }

  get columns() {
    return this.leaves.map((column) => column.publicColumn)
  }

  /** The subset of Element's internal store that apps use to hide and show columns. */
  get store() {
    const commitMutation = (mutation: string, config: unknown, index = Infinity) => {
      const column = this.$children.find((child) => child.columnConfig === config)
      if (!column || !/^(insert|remove)Column$/.test(mutation))
        throw new Error(`Unsupported table store mutation "${mutation}", or unknown column.`)
      this.parts.removePart(column)
      if (mutation === 'insertColumn') this.parts.all.splice(index, 0, column)
    }
    return {
      states: { columns: this.columns, lazyTreeNodeMap: Object.fromEntries(this.loadedChildren) },
      commit: commitMutation,
    }
  }

  get tableData(): Untyped[] {
    const { column, order } = this.sorting
    const rows = (this.props.data || []).filter((row) => this.leaves.every((leaf) => leaf.matchesFilters(row)))
    if (!column || !order || (column.props.sortable && typeof column.props.sortable === 'string')) return rows
    return column.sortRows(rows, order === 'descending' ? -1 : 1)
  }

  get selectionColumn() {
    return this.leaves.find((column) => column.props.type === 'selection')
  }

  get bodyWrapper() {
    return this.$el.querySelector('.el-table__body-wrapper')
  }

  getRowIdentity(row: Untyped): unknown {
    const { rowKey } = this.props
    if (!rowKey) return row
    return (typeof rowKey === 'function' ? rowKey(row) : getByPath(row, rowKey)) ?? row
  }

  /** Returns null if `row` is not expandable. */
  getChildRows(row: Untyped): Untyped[] | null {
    if (!this.props.rowKey) return null
    const { children = 'children', hasChildren = 'hasChildren' } = this.props.treeProps ?? {}
    const childRows = this.loadedChildren.get(this.getRowIdentity(row)) ?? row[children]
    if (Array.isArray(childRows) && childRows.length) return childRows
    return this.props.lazy && row[hasChildren] && !this.loadedChildren.has(this.getRowIdentity(row)) ? [] : null
  }

  getVisibleRows(): VisibleRow[] {
    const visibleRows: VisibleRow[] = []
    let index = 0
    const visitRows = (rows: Untyped[], level: number, isVisible: boolean) => {
      for (const row of rows) {
        // The descendants of a collapsed row still consume indexes.
        if (isVisible) visibleRows.push({ row, index, level })
        index++
        visitRows(this.getChildRows(row) ?? [], level + 1, isVisible && this.isExpanded(row))
      }
    }
    visitRows(this.tableData, 0, true)
    return visibleRows
  }

  /** A new array clears the selection. A mutation of the same array deselects only the removed rows. */
  syncRows(isNewArray: boolean) {
    this.isEmptySelectAll = false
    const rows = new Map(this.tableData.map((row) => [this.getRowIdentity(row), row]))
    const findCurrentRow = (row: unknown) => rows.get(this.getRowIdentity(row))
    if (this.selectionColumn?.props.reserveSelection)
      this.selection = this.selection.map((row) => findCurrentRow(row) ?? row)
    else if (isNewArray) this.clearSelection()
    else if (!this.selection.every(findCurrentRow)) this.setSelection(this.selection.filter(findCurrentRow))
    if (!this.currentRow) this.syncCurrentRowKey(this.$pendingKey)
    else if (findCurrentRow(this.currentRow)) this.currentRow = findCurrentRow(this.currentRow)
    else this.setCurrentRow(null)
  }

  syncCurrentRowKey(key: unknown) {
    this.currentRow = (key != null && this.tableData.find((row) => this.getRowIdentity(row) === key)) || null
    this.$pendingKey = this.currentRow ? undefined : key
  }

  setCurrentRow(row?: unknown) {
    const previous = this.currentRow
    this.currentRow = row || null
    if (this.currentRow !== previous) this.emit('current-change', this.currentRow, previous)
  }

  setSelection(rows: Untyped[]) {
    this.selection = rows
    this.emit('selection-change', [...rows])
  }

  isSelectable(row: unknown, index: number): boolean {
    const { selectable } = this.selectionColumn?.props ?? {}
    return !selectable || Boolean(selectable(row, index))
  }

  get isAllSelected(): boolean {
    if (this.isEmptySelectAll) return true
    const selected = new Set(this.selection)
    const rows = this.tableData
    return (
      rows.some((row) => selected.has(row)) &&
      rows.every((row, index) => selected.has(row) || !this.isSelectable(row, index))
    )
  }

  toggleRowSelection(row: unknown, selected?: unknown, byUser = false) {
    const wasSelected = this.selection.includes(row)
    if (selected === wasSelected) return
    const rows = wasSelected ? this.selection.filter((other) => other !== row) : [...this.selection, row]
    this.selection = rows
    if (byUser === true) this.emit('select', [...rows], row)
    this.emit('selection-change', [...rows])
  }

  toggleAllSelection() {
    const shouldSelect = !this.isAllSelected && (this.props.selectOnIndeterminate || !this.selection.length)
    const rows = this.tableData.filter(
      (row, index) => this.isSelectable(row, index) && this.selection.includes(row) !== Boolean(shouldSelect),
    )
    if (rows.length)
      this.setSelection(
        shouldSelect ? [...this.selection, ...rows] : this.selection.filter((row) => !rows.includes(row)),
      )
    this.isEmptySelectAll = Boolean(shouldSelect) && !this.selection.length
    this.emit('select-all', this.selection)
  }

  clearSelection() {
    this.isEmptySelectAll = false
    if (this.selection.length) this.setSelection([])
  }

  isExpanded(row: unknown): boolean {
    const key = this.getRowIdentity(row)
    const { expandRowKeys, defaultExpandAll } = this.props
    const byDefault =
      (defaultExpandAll && this.getChildRows(row)?.length !== 0) || expandRowKeys?.map(String).includes(String(key))
    return this.expansionOverrides.get(key) ?? Boolean(byDefault)
  }

  toggleRowExpansion(row: Untyped, expanded?: unknown) {
    const open = !this.isExpanded(row)
    if (expanded === !open) return
    if (open && this.getChildRows(row)?.length === 0) return this.loadChildRows(row)
    this.expansionOverrides = new Map(this.expansionOverrides).set(this.getRowIdentity(row), open)
    const hasPanels = this.leaves.some((column) => column.props.type === 'expand')
    this.emit('expand-change', row, hasPanels ? this.tableData.filter(this.isExpanded) : open)
  }

  loadChildRows(row: unknown) {
    const level = this.getVisibleRows().find((line) => line.row === row)?.level
    this.props.load?.(row, { level, loading: true, expanded: false }, (rows: Untyped[]) => {
      this.loadedChildren = new Map(this.loadedChildren).set(this.getRowIdentity(row), makeReactive(rows))
      this.toggleRowExpansion(row, true)
    })
  }

  sortBy(column: ColumnModel, order: string | null) {
    this.sorting = { column: order ? column : null, order }
    this.emit('sort-change', { column: column.publicColumn, prop: column.field, order })
  }

  cycleSort(column: ColumnModel) {
    const orders = column.props.sortOrders ?? ['ascending', 'descending', null]
    const { order } = column.publicColumn
    this.sortBy(column, orders[order ? (orders.indexOf(order) + 1) % orders.length : 0])
  }

  sort(prop: string, order: string | null) {
    const column = this.leaves.find((leaf) => leaf.field === prop)
    if (column) this.sortBy(column, order)
  }

  clearSort() {
    this.sorting = { column: null, order: null }
  }

  filterBy(column: ColumnModel, values: unknown[]) {
    column.filterValues = values
    this.emit('filter-change', { [column.props.columnKey ?? column.publicColumn.id]: values })
  }

  clearFilter(keys?: string | string[]) {
    for (const column of this.leaves) {
      if (!keys || [keys].flat().includes(column.props.columnKey!)) column.filterValues = []
    }
  }

  /** No-op: the browser computes the layout. */
  doLayout() {}
}

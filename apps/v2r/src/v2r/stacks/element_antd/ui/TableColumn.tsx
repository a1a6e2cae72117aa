import { display } from '../runtime/markup'
import { renderSlot } from '../runtime/slots'
import { defineAdapter, getByPath, optionalAny, optionalFunction, optionalString } from './adapter'
import { PartModel, PartRegistry } from './parts'

const props = {
  type: 'default',
  label: optionalAny,
  className: optionalString,
  labelClassName: optionalString,
  property: optionalString,
  prop: optionalString,
  width: optionalAny,
  minWidth: optionalAny,
  renderHeader: optionalFunction,
  sortable: optionalAny,
  sortMethod: optionalFunction,
  sortBy: optionalAny,
  sortOrders: optionalAny,
  columnKey: optionalString,
  align: optionalAny,
  headerAlign: optionalAny,
  showTooltipWhenOverflow: false,
  showOverflowTooltip: false,
  fixed: optionalAny,
  formatter: optionalFunction,
  selectable: optionalFunction,
  reserveSelection: false,
  filterMethod: optionalFunction,
  filteredValue: optionalAny,
  filters: optionalAny,
  filterMultiple: true,
  index: optionalAny,
}

export class ColumnModel extends PartModel<typeof props> {
  static props = props
  static host = 'columns'
  parts = new PartRegistry<ColumnModel>(false)
  filterValues: unknown[] = this.props.filteredValue ?? []

  provide() {
    return { columns: this.parts }
  }

  watch() {
    this.$watch('filteredValue', (values: unknown[]) => (this.filterValues = values ?? []))
  }

  get field() {
    return this.props.prop ?? this.props.property
  }

  get isSortable() {
    return this.props.sortable === '' || Boolean(this.props.sortable)
  }

  get fixedSide(): 'start' | 'end' | undefined {
    const { fixed } = this.props
    return fixed === 'right' ? 'end' : fixed || fixed === '' ? 'start' : undefined
  }

  get leaves(): ColumnModel[] {
    return this.parts.all.length ? this.parts.all.flatMap((column) => column.leaves) : [this]
  }

  /** The column object that the app's callbacks and slots receive. */
  get publicColumn(): Untyped {
    const { sorting } = this.$inject('table')
    const order = sorting.column === this ? sorting.order : null
    return {
      ...this.props,
      id: `column_${this.$uid}`,
      property: this.field,
      sortable: this.props.sortable || this.isSortable,
      order,
    }
  }

  get columnConfig() {
    return this.publicColumn
  }

  get owner() {
    return this.$inject('table')
  }

  hasSlot(): boolean {
    this.$internals.passedPropsAtom.reportObserved()
    const { children, slots } = this.$options.propsData
    const content = slots?.default ?? children
    return typeof content === 'function' || renderSlot(content) !== undefined
  }

  formatCell(row: Untyped, index: number) {
    const { type, index: indexOption, formatter } = this.props
    if (type === 'index')
      return typeof indexOption === 'function'
        ? indexOption(index)
        : index + (typeof indexOption === 'number' ? indexOption : 1)
    const value = this.field && getByPath(row, this.field)
    const content = formatter ? formatter(row, this.publicColumn, value, index) : value
    if (content?.$$typeof || (formatter && Array.isArray(content))) return content
    return typeof content === 'boolean'
      ? null
      : Array.isArray(content)
        ? content.map(display).join('')
        : display(content)
  }

  matchesFilters(row: unknown): boolean {
    const { filterMethod } = this.props
    return (
      !filterMethod ||
      !this.filterValues.length ||
      this.filterValues.some((value) => filterMethod(value, row, this.publicColumn))
    )
  }

  sortRows(rows: Untyped[], direction: number): Untyped[] {
    const { sortMethod, sortBy } = this.props
    const getSortKeys = (row: unknown, index: number) =>
      [sortBy ?? this.field ?? []]
        .flat()
        .map((sortKey) => (typeof sortKey === 'function' ? sortKey(row, index, rows) : getByPath(row, sortKey)))
    const compareKeys = (a: Untyped[], b: Untyped[]) =>
      a.map((key, index) => (key < b[index] ? -1 : key > b[index] ? 1 : 0)).find(Boolean)
    return rows
      .map((row, index) => ({ row, index, keys: sortMethod ? [] : getSortKeys(row, index) }))
      .sort(
        (a, b) =>
          direction * ((sortMethod ? sortMethod(a.row, b.row) : compareKeys(a.keys, b.keys)) || a.index - b.index),
      )
      .map(({ row }) => row)
  }
}

// Plain children may be the columns of a group. A function is the scoped slot for the cells.
export const TableColumn = defineAdapter('ElTableColumn', ColumnModel, (vm) => {
  const { children, slots } = vm.$options.propsData
  const content = slots?.default ?? children
  return <div>{typeof content === 'function' && content.length ? null : vm.renderContent()}</div>
})

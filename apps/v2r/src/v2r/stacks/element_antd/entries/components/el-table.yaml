format: 1
stack: vue2→react-antd
key: component:el-table
revision: 2
status: admitted
payload:
  module: ~/ui/Table
  export: Table
  adapter: true
  block: true
  props:
    data: {}
    size: {}
    height: {}
    max-height: {}
    stripe: {}
    border: {}
    row-key: {}
    show-header: {}
    show-summary: {}
    sum-text: {}
    summary-method: {}
    row-class-name: {}
    row-style: {}
    cell-class-name: {}
    cell-style: {}
    header-row-class-name: {}
    header-row-style: {}
    header-cell-class-name: {}
    header-cell-style: {}
    highlight-current-row: {}
    highlight-selection-row: {}
    current-row-key: {}
    empty-text: {}
    expand-row-keys: {}
    default-expand-all: {}
    default-sort: {}
    span-method: {}
    select-on-indeterminate: {}
    indent: {type: number}
    tree-props: {}
    lazy: {}
    load: {}
    width: {drop: It has no effect in Element 2.}
    fit: {drop: Columns always fill the table.}
    context: {drop: It has no effect in Element 2.}
    tooltip-effect: {}
  events:
    select: {}
    select-all: {}
    selection-change: {}
    cell-mouse-enter: {}
    cell-mouse-leave: {}
    cell-click: {}
    cell-dblclick: {}
    cell-contextmenu: {}
    row-click: {}
    row-contextmenu: {}
    row-dblclick: {}
    header-click: {}
    header-contextmenu: {}
    sort-change: {}
    filter-change: {}
    current-change: {}
    expand-change: {}
    header-dragend: {gap: Ant Design's columns can't be resized by dragging.}
  slots:
    default: {}
    append: {}
    empty: {}
  methods:
    $refs.bodyWrapper: {}
    clearSelection: {}
    toggleRowSelection: {}
    toggleAllSelection: {}
    toggleRowExpansion: {}
    setCurrentRow: {}
    clearSort: {}
    clearFilter: {}
    doLayout: {}
    sort: {}
    selection: {}
    columns: {}
    tableData: {}
    bodyWrapper: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/table/src/table.vue, lines: 231-712, sha256: '93772a68e4220dc79e9091adaa2390f6077eb2c87c65858320feb98ae2daebe7'}
- {source: 'element-ui', version: 2.15.14, path: types/table.d.ts, lines: 4-177, sha256: 'f075eacef5c14dd0ac618522f567c418e2f0cbe909515a92756f18c1b807fd64'}
- {source: 'antd', version: 6.7.5, path: es/table/InternalTable.d.ts, lines: 9-71, sha256: '129d455fdfb9b95b156c97286db0bf489c61b6666ad5817e4f83d426ce5eef4c'}

format: 1
stack: vue2→react-antd
key: component:el-table-column
revision: 1
status: admitted
payload:
  module: ~/ui/TableColumn
  export: TableColumn
  adapter: true
  block: true
  props:
    type: {}
    label: {}
    class-name: {}
    label-class-name: {}
    property: {}
    prop: {}
    width: {}
    min-width: {}
    render-header: {}
    sortable: {}
    sort-method: {}
    sort-by: {}
    column-key: {}
    align: {}
    header-align: {}
    show-tooltip-when-overflow: {}
    show-overflow-tooltip: {}
    fixed: {}
    formatter: {}
    selectable: {}
    reserve-selection: {}
    filter-method: {}
    filtered-value: {}
    filters: {}
    filter-multiple: {}
    index: {}
    sort-orders: {}
    resizable: {drop: Ant Design's columns keep their width; the content is the same.}
    filter-placement: {drop: Ant Design places and moves its popups by itself.}
  slots:
    default: {}
    header: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/table/src/table-column.js, lines: 7-319, sha256: 'a64325a9464de6c12a8d21e17f796a51c699081b25dd87d1ce59e26365756297'}
- {source: 'element-ui', version: 2.15.14, path: types/table-column.d.ts, lines: 5-117, sha256: '7acfa6e0f7679299c8d11251f5fe9fb113ff106428bfa8d968181a3de4a424d4'}
- {source: 'antd', version: 6.7.5, path: es/table/interface.d.ts, lines: 11-211, sha256: 'e7023cda06d53bcb819fd3b8844f9dbc935303254fe2f6ea628b11da1695f206'}

format: 1
stack: vue2→react-antd
key: component:el-pagination
revision: 2
status: admitted
payload:
  module: ~/ui/Pagination
  export: Pagination
  adapter: true
  block: true
  props:
    page-size: {type: number}
    small: {}
    total: {type: number}
    page-count: {type: number}
    pager-count: {type: number}
    current-page: {type: number}
    layout: {}
    page-sizes: {}
    popper-class: {}
    prev-text: {}
    next-text: {}
    disabled: {}
    hide-on-single-page: {}
    background: {}
    align: {}
  events:
    size-change: {}
    current-change: {}
    prev-click: {}
    next-click: {}
    update:current-page: {}
    update:page-size: {}
  slots:
    default: {}
  methods:
    internalCurrentPage: {}
    internalPageSize: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/pagination/src/pagination.js, lines: 8-386, sha256: '1b8d788ded2a0e4633073f9c2a5107611ae8a35aed633f458bd869d887d3bb45'}
- {source: 'element-ui', version: 2.15.14, path: types/pagination.d.ts, lines: 4-43, sha256: '2238058b52c56a7431d846602332be2adb27a44d6d4539c5b891fa210ead9e7c'}
- {source: 'antd', version: 6.7.5, path: es/pagination/Pagination.d.ts, lines: 6-48, sha256: '2b1dc4d81eb5c53a7175f1a79d13092ae72ee4cca082843680fbf3f8c88c626f'}

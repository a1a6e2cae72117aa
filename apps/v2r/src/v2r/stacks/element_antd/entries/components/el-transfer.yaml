format: 1
stack: vue2→react-antd
key: component:el-transfer
revision: 1
status: admitted
payload:
  module: ~/ui/Transfer
  export: Transfer
  adapter: true
  props:
    data: {}
    titles: {}
    button-texts: {}
    filter-placeholder: {}
    filter-method: {}
    left-default-checked: {}
    right-default-checked: {}
    render-content: {}
    value: {}
    format: {}
    filterable: {}
    props: {}
    target-order: {}
  events:
    input: {}
    change: {}
    left-check-change: {}
    right-check-change: {}
  slots:
    default: {}
    left-footer: {}
    right-footer: {}
  methods:
    clearQuery: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/transfer/src/main.vue, lines: 51-231, sha256: '698ec3f5749ce7ca32497fbf3846beb9ddaff417897cc8d13803e717cbe9c2b5'}
- {source: 'element-ui', version: 2.15.14, path: types/transfer.d.ts, lines: 4-73, sha256: '98609d5669f40695a73eaeff8fe56023834ca554e0a40fe81236dc77fe183169'}
- {source: 'antd', version: 6.7.5, path: es/transfer/index.d.ts, lines: 10-161, sha256: 'dfdde5001ace151fb453232cb4566584580b0961c2f2d49064841ed84f19717f'}

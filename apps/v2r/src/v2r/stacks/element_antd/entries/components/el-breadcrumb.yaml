format: 1
stack: vue2→react-antd
key: component:el-breadcrumb
revision: 1
status: admitted
payload:
  module: ~/ui/Breadcrumb
  export: Breadcrumb
  adapter: true
  props:
    separator: {}
    separator-class: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/breadcrumb/src/breadcrumb.vue, lines: 7-34, sha256: '74abf68ea4a6ebcddbf1278605d4bc181d6c1b90a55c2150bde4b0c99dabb136'}
- {source: 'element-ui', version: 2.15.14, path: types/breadcrumb.d.ts, lines: 4-10, sha256: '4ff8cf30a60d1fb087d7047499a9de652d6fa84978417f243720d766064305e4'}
- {source: 'antd', version: 6.7.5, path: es/breadcrumb/Breadcrumb.d.ts, lines: 6-70, sha256: '059ff2c800905df026d792726aaea5d1d0679d3eaeb897a28e66678237db580b'}

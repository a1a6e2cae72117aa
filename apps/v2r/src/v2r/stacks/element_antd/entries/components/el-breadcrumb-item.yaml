format: 1
stack: vue2→react-antd
key: component:el-breadcrumb-item
revision: 1
status: admitted
payload:
  module: ~/ui/Breadcrumb
  export: BreadcrumbItem
  adapter: true
  block: true
  props:
    to: {}
    replace: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/breadcrumb/src/breadcrumb-item.vue, lines: 14-41, sha256: 'bc9a4f788be095f0cf25aef84352cdd1a3053ce72de91700a03c182c39d24588'}
- {source: 'element-ui', version: 2.15.14, path: types/breadcrumb-item.d.ts, lines: 4-10, sha256: 'ca67dc0c153ed757e5683f814350d7e6b0b84e1572995150b16bb9dbaeff6c46'}
- {source: 'antd', version: 6.7.5, path: es/breadcrumb/Breadcrumb.d.ts, lines: 6-70, sha256: '059ff2c800905df026d792726aaea5d1d0679d3eaeb897a28e66678237db580b'}

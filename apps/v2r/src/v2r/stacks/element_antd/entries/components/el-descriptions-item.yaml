format: 1
stack: vue2→react-antd
key: component:el-descriptions-item
revision: 1
status: admitted
payload:
  module: ~/ui/Descriptions
  export: DescriptionsItem
  adapter: true
  block: true
  props:
    label: {}
    span: {type: number}
    content-class-name: {}
    content-style: {}
    label-class-name: {}
    label-style: {}
  slots:
    default: {}
    label: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/descriptions/src/descriptions-item.js, lines: 1-30, sha256: 'e36707a1a5d3e1d891801483034a33c966988bfd13ca6b526839ad4888d6be7f'}
- {source: 'element-ui', version: 2.15.14, path: types/descriptions-item.d.ts, lines: 4-37, sha256: '07725697b4c8a5cb62414e2010cde173c84194aad1d2f4a9072326fe29fb33fd'}
- {source: 'antd', version: 6.7.5, path: es/descriptions/index.d.ts, lines: 9-74, sha256: '0e16890048b98a8f4f02e775084338e5b3b2269f577eb745d7ac4b25048dbcbf'}

format: 1
stack: vue2→react-antd
key: component:el-row
revision: 2
status: admitted
payload:
  module: ~/ui/Grid
  export: Row
  adapter: true
  block: true
  props:
    gutter: {type: number}
    type: {}
    justify: {}
    align: {}
    tag: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/row/src/row.js, lines: 1-44, sha256: '3d1ba20ffdcf89cc215fec5259e2f47ecdaaa8ac147b81c880150fad034e1901'}
- {source: 'element-ui', version: 2.15.14, path: types/row.d.ts, lines: 4-25, sha256: 'feb059dbfbaa9e7713097ac9113f5d0d6d4ccd33b0e992fad1dff1b906fcc103'}
- {source: 'antd', version: 6.7.5, path: es/grid/row.d.ts, lines: 3-19, sha256: 'ab295ea1dbff23c96d455430fb8b0c5329cd7e5f6d127f3a22089caf07f271c5'}

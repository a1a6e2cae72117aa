format: 1
stack: vue2→react-antd
key: component:el-col
revision: 2
status: admitted
payload:
  module: ~/ui/Grid
  export: Col
  adapter: true
  block: true
  props:
    span: {type: number}
    offset: {type: number}
    pull: {type: number}
    push: {type: number}
    xs: {}
    sm: {}
    md: {}
    lg: {}
    xl: {}
    tag: {}
    align: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/col/src/col.js, lines: 1-71, sha256: '55335160b9970736efb30c2af22c3f103326686228650525c198ada84cd41eac'}
- {source: 'element-ui', version: 2.15.14, path: types/col.d.ts, lines: 4-46, sha256: 'b8475e02050919809ec21f1996882d66a40415896013d22dc69fbd682a973f60'}
- {source: 'antd', version: 6.7.5, path: es/grid/col.d.ts, lines: 4-24, sha256: '36092077f92459a1581d5e2000dd1ffb2744a94c49dd7bdca2978d892843165e'}

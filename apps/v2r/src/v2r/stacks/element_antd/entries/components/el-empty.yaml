format: 1
stack: vue2→react-antd
key: component:el-empty
revision: 1
status: admitted
payload:
  module: ~/ui/Result
  export: Empty
  adapter: true
  props:
    image: {}
    image-size: {type: number}
    description: {}
  slots:
    default: {}
    image: {}
    description: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/empty/src/index.vue, lines: 23-50, sha256: 'd18e1b777062417ecdcc15a3dee2089379cb1ffa2b7c9a2302f5a59d19a906a1'}
- {source: 'element-ui', version: 2.15.14, path: types/empty.d.ts, lines: 4-31, sha256: 'ae4e0350d91f33de2bc9ef32ccbff3140c8a6cc4d3de06850406ee3300a29049'}
- {source: 'antd', version: 6.7.5, path: es/empty/index.d.ts, lines: 3-42, sha256: '464b5d7f9f1e1f308a4da96c6f2aade28e3475555a23670d27be533e12d88afd'}

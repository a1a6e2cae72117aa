format: 1
stack: vue2→react-antd
key: component:el-descriptions
revision: 1
status: admitted
payload:
  module: ~/ui/Descriptions
  export: Descriptions
  adapter: true
  block: true
  props:
    border: {}
    column: {type: number}
    direction: {}
    size: {}
    title: {}
    extra: {}
    label-style: {}
    content-style: {}
    label-class-name: {}
    content-class-name: {}
    colon: {}
  slots:
    default: {}
    title: {}
    extra: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/descriptions/src/index.js, lines: 4-180, sha256: '021f67495f30d086b6e67e1ba8f7c102bfc5d65ec1bc9974c16973111638e3a9'}
- {source: 'element-ui', version: 2.15.14, path: types/descriptions.d.ts, lines: 4-52, sha256: '7aee5a3e348749e1c69a1fef991797d25fe166a6274764c849c9e05d7e703725'}
- {source: 'antd', version: 6.7.5, path: es/descriptions/index.d.ts, lines: 9-74, sha256: '0e16890048b98a8f4f02e775084338e5b3b2269f577eb745d7ac4b25048dbcbf'}

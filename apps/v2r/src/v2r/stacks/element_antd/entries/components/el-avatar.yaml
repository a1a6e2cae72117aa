format: 1
stack: vue2→react-antd
key: component:el-avatar
revision: 1
status: admitted
payload:
  module: ~/ui/Image
  export: Avatar
  adapter: true
  props:
    size: {}
    shape: {}
    icon: {}
    src: {}
    alt: {}
    src-set: {}
    error: {}
    fit: {}
  events:
    error: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/avatar/src/main.vue, lines: 2-107, sha256: '27571050abcf6c5f95e895b1f32ecf2ff3c10666b74c631017c76751f4d35006'}
- {source: 'element-ui', version: 2.15.14, path: types/avatar.d.ts, lines: 4-20, sha256: '9533f6868e180b1835561d26b03aa44912c48694de9a2ea378949a5ffc0508f7'}
- {source: 'antd', version: 6.7.5, path: es/avatar/Avatar.d.ts, lines: 3-26, sha256: '7fd918dc60bb73a0aaa5a658e1713e8975a346bc2b8342f12ed73c610ceab308'}

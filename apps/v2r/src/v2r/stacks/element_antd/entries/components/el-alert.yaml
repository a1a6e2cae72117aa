format: 1
stack: vue2→react-antd
key: component:el-alert
revision: 2
status: admitted
payload:
  module: ~/ui/Tag
  export: Alert
  adapter: true
  block: true
  props:
    title: {}
    description: {}
    type: {}
    closable: {}
    close-text: {}
    show-icon: {}
    center: {}
    effect: {}
  events:
    close: {}
  slots:
    default: {}
    title: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/alert/src/main.vue, lines: 23-94, sha256: 'ec9c09b043ddff09945d0bf9244664d5a6752cdd0030ad8dd80e4a451fc86635'}
- {source: 'element-ui', version: 2.15.14, path: types/alert.d.ts, lines: 3-31, sha256: '29b7f3d4771867cf4d44bfc6d336eb0f09df64f4879b844c20da6d3c4f19a569'}
- {source: 'antd', version: 6.7.5, path: es/alert/Alert.d.ts, lines: 4-87, sha256: '3b00e8469c7ae11dd1dd3c134da23179cd7df84f14244a73d926a32a5dc68046'}

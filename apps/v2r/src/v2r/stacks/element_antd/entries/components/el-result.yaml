format: 1
stack: vue2→react-antd
key: component:el-result
revision: 1
status: admitted
payload:
  module: ~/ui/Result
  export: Result
  adapter: true
  props:
    title: {}
    sub-title: {}
    icon: {}
  slots:
    icon: {}
    title: {}
    sub-title: {}
    extra: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/result/src/index.vue, lines: 29-65, sha256: '6f20ccbef543c2fbc653b5c298cac3a2309cd808f56f7518e14997d37abf8d21'}
- {source: 'element-ui', version: 2.15.14, path: types/result.d.ts, lines: 4-33, sha256: 'a58e1c11aaf0ca281bf21eceb640647fea9ad3b4d14b24786940231253329fa2'}
- {source: 'antd', version: 6.7.5, path: es/result/index.d.ts, lines: 4-59, sha256: '5b484cb119d96a52bc7366a565024b176e889f589ac60b94048695478fb08090'}

format: 1
stack: vue2→react-antd
key: component:el-icon
revision: 1
status: admitted
payload:
  module: ~/ui/Button
  export: Icon
  adapter: true
  props:
    name: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/icon/src/icon.vue, lines: 6-13, sha256: 'de3518729d7a25eef68ff711b43413f55a2a55d3648f1bcdc6db51d1f6085bef'}
- {source: 'element-ui', version: 2.15.14, path: types/icon.d.ts, lines: 4-7, sha256: 'cf0d6a4f8de82c82d0880b5d92f34a5d83ba23fb00d1679204abcb63995b59e7'}
- {source: '@ant-design/icons-svg', version: 4.6.0, path: es/types.d.ts, lines: 1-14, sha256: '614948e7262156e88794610771f9b12c629ebaba824c1df66365e1806d11edb6'}

format: 1
stack: vue2→react-antd
key: directive:loading
revision: 1
status: admitted
payload:
  module: ~/ui/loading
  export: loading
  attributes: [element-loading-*]
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/loading/src/directive.js, lines: 6-133, sha256: 'c23b81a4f42d0c09b40936d498353c97d1970754b94c15a65c14f82c9dc63b19'}
- {source: '@ant-design/icons-svg', version: 4.6.0, path: es/asn/LoadingOutlined.d.ts, lines: 2-3, sha256: 'cadb5b961980f1e1e0766c49e9f3ae7402d41bd033a26ad22f2c9b163bbb91ca'}

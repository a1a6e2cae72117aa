format: 1
stack: vue2→react-antd
key: service:$loading
revision: 1
status: admitted
payload:
  module: ~/ui/loading
  export: showLoading
evidence:
- {source: 'element-ui', version: 2.15.14, path: types/loading.d.ts, lines: 4-62, sha256: '375580d04c787cde57c88737a03fb4d2723ca5c41fd501a7154dcd9f0a8f34fe'}
- {source: '@ant-design/icons-svg', version: 4.6.0, path: es/asn/LoadingOutlined.d.ts, lines: 2-3, sha256: 'cadb5b961980f1e1e0766c49e9f3ae7402d41bd033a26ad22f2c9b163bbb91ca'}

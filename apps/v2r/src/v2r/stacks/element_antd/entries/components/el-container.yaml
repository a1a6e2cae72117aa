format: 1
stack: vue2→react-antd
key: component:el-container
revision: 1
status: admitted
payload:
  module: ~/ui/Container
  export: Container
  adapter: true
  block: true
  props:
    direction: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/container/src/main.vue, lines: 8-33, sha256: '4d22f830d329f0000e92935653c2398de996b7e8390354d56533da28afc0e3d8'}
- {source: 'element-ui', version: 2.15.14, path: types/container.d.ts, lines: 4-7, sha256: '057034b6a949b9e58fad796ae9d964e3b6a2c74cc746c37f8e65deb98c0f9e63'}
- {source: 'antd', version: 6.7.5, path: es/layout/layout.d.ts, lines: 2-18, sha256: '9a27111e9c3ec3d507e04ad4720281a682018be8e8fc6d0f7c72b84c90b9f26c'}

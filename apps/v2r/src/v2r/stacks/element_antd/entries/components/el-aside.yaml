format: 1
stack: vue2→react-antd
key: component:el-aside
revision: 1
status: admitted
payload:
  module: ~/ui/Container
  export: Aside
  adapter: true
  block: true
  props:
    width: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/aside/src/main.vue, lines: 8-20, sha256: '185d2bbe518b6ed01a509e82aa77209ca01c2f45ffdfae74ca33239e6c4e597c'}
- {source: 'element-ui', version: 2.15.14, path: types/aside.d.ts, lines: 4-7, sha256: '15f426b97e6c4e6728d95bc6b1e506830bd359be77205a64ddcf02f1b45e20a2'}
- {source: 'antd', version: 6.7.5, path: es/layout/layout.d.ts, lines: 2-18, sha256: '9a27111e9c3ec3d507e04ad4720281a682018be8e8fc6d0f7c72b84c90b9f26c'}

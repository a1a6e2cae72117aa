format: 1
stack: vue2→react-antd
key: component:el-main
revision: 1
status: admitted
payload:
  module: ~/ui/Container
  export: Main
  adapter: true
  block: true
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/main/src/main.vue, lines: 8-12, sha256: 'f1277b48027d60aa125cd0cd646b5372f59c8ddb44317e6379d7636f5bdb69d9'}
- {source: 'element-ui', version: 2.15.14, path: types/main.d.ts, lines: 4-4, sha256: '2f2f0876ebaaca4d53dfb6b87a468a4b6a38526773b24aac4e0a318e623a19ad'}
- {source: 'antd', version: 6.7.5, path: es/layout/layout.d.ts, lines: 2-18, sha256: '9a27111e9c3ec3d507e04ad4720281a682018be8e8fc6d0f7c72b84c90b9f26c'}

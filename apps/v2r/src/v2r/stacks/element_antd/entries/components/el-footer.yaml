format: 1
stack: vue2→react-antd
key: component:el-footer
revision: 1
status: admitted
payload:
  module: ~/ui/Container
  export: Footer
  adapter: true
  block: true
  props:
    height: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/footer/src/main.vue, lines: 8-20, sha256: '03aaf2f85734d767d3a01c2e4f944ac3cc1916b007f533b58db4e6fac8350f79'}
- {source: 'element-ui', version: 2.15.14, path: types/footer.d.ts, lines: 4-7, sha256: 'c2effb88096700afd9bffea6b7bb8739dc71007b87eddb03d2b48ce75b87b21f'}
- {source: 'antd', version: 6.7.5, path: es/layout/layout.d.ts, lines: 2-18, sha256: '9a27111e9c3ec3d507e04ad4720281a682018be8e8fc6d0f7c72b84c90b9f26c'}

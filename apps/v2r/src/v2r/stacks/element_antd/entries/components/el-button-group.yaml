format: 1
stack: vue2→react-antd
key: component:el-button-group
revision: 2
status: admitted
payload:
  module: ~/ui/Button
  export: ButtonGroup
  adapter: true
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/button/src/button-group.vue, lines: 7-10, sha256: 'db77d94d9e2363c003040a0ff686ff4c5ad085882ae0a0a904fc9dd4d7f5211c'}
- {source: 'element-ui', version: 2.15.14, path: types/button-group.d.ts, lines: 4-4, sha256: 'cbf3577b9b5fa80189da66fb73663ef0b5ff24d992431c402fa68b508a299808'}
- {source: 'antd', version: 6.7.5, path: es/space/Compact.d.ts, lines: 5-32, sha256: '01deadd26e26f93c5e33e566db063b12dbfa732da4294f1bffd1437501fd4fdc'}

format: 1
stack: vue2→react-antd
key: component:el-page-header
revision: 1
status: admitted
payload:
  module: ~/ui/PageHeader
  export: PageHeader
  adapter: true
  props:
    title: {}
    content: {}
  events:
    back: {}
  slots:
    title: {}
    content: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/page-header/src/main.vue, lines: 17-30, sha256: '0235d683627d78f675addc0695bbc887a9d1467b3d7d25e83e4197fc2e4ae800'}
- {source: 'element-ui', version: 2.15.14, path: types/page-header.d.ts, lines: 4-10, sha256: '7405565facb4928e96417a2b46ae238c28a68deb1c2d0f1f8e9cdd02b08445a8'}
- {source: 'antd', version: 6.7.5, path: es/button/Button.d.ts, lines: 6-60, sha256: '572dca58ee94cb5e8804f3cb42f36178c8c887f99423e12b5fb7d5087b5bea97'}

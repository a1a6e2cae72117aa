format: 1
stack: vue2→react-antd
key: component:el-link
revision: 1
status: admitted
payload:
  module: ~/ui/Button
  export: Link
  adapter: true
  props:
    type: {}
    underline: {}
    disabled: {}
    href: {}
    icon: {}
    target: {}
    download: {}
    rel: {}
  events:
    click: {}
  slots:
    default: {}
    icon: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/link/src/main.vue, lines: 26-53, sha256: 'f8796c50f07b86e8a1679185bf251c24c14de311aafd395681583078dcaced2a'}
- {source: 'element-ui', version: 2.15.14, path: types/link.d.ts, lines: 4-25, sha256: 'aae1a1ae5d09983fcf961ecd73684cf4459909fa9ee0b992fa941351c8c69342'}
- {source: 'antd', version: 6.7.5, path: es/typography/Link.d.ts, lines: 3-7, sha256: '6266ba1358d7dce3274588fa4af39eafec17a7bf33b722912a6eb8ec5d42ed9c'}

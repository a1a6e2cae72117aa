format: 1
stack: vue2→react-antd
key: component:el-collapse
revision: 1
status: admitted
payload:
  module: ~/ui/Collapse
  export: Collapse
  adapter: true
  block: true
  props:
    accordion: {}
    value: {}
  events:
    input: {}
    change: {}
  slots:
    default: {}
  methods:
    activeNames: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/collapse/src/collapse.vue, lines: 7-73, sha256: '2f6c802fe2346acb177a2aa2e71e8a62d0c7dfc1ea1775ed7d1665a855096cda'}
- {source: 'element-ui', version: 2.15.14, path: types/collapse.d.ts, lines: 4-10, sha256: 'ef749be595e8d0c6a7ce60f2c62d5e8ad3509368a30d1851e4966dcf169b09b3'}
- {source: 'antd', version: 6.7.5, path: es/collapse/Collapse.d.ts, lines: 6-70, sha256: '1c0d33756193b6ce2a9777c47962ebb5e845ce813ed3c78679a1a599ab5a2980'}

format: 1
stack: vue2→react-antd
key: component:el-dropdown-item
revision: 1
status: admitted
payload:
  module: ~/ui/Dropdown
  export: DropdownItem
  adapter: true
  block: true
  props:
    command: {}
    disabled: {}
    divided: {}
    icon: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/dropdown/src/dropdown-item.vue, lines: 19-37, sha256: '828bf7925c423127bb376cec8690641eb8c074eeb911eac72edcaa7b943d4292'}
- {source: 'element-ui', version: 2.15.14, path: types/dropdown-item.d.ts, lines: 4-16, sha256: '0792de2a895a50c8646ad793b6c902fddd20119fb364c6ee3a8f5575f36af76c'}
- {source: 'antd', version: 6.7.5, path: es/dropdown/dropdown.d.ts, lines: 7-77, sha256: 'b31987e71746ee2626d5dad1b0eea3cf410df71a02c987e77f7b66b07904e662'}

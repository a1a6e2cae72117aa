format: 1
stack: vue2→react-antd
key: component:el-collapse-item
revision: 1
status: admitted
payload:
  module: ~/ui/Collapse
  export: CollapseItem
  adapter: true
  block: true
  props:
    title: {}
    name: {}
    disabled: {}
  slots:
    default: {}
    title: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/collapse/src/collapse-item.vue, lines: 52-114, sha256: '4e2bdb0d9768fbe930f2711a38c4466dc55dcca463358047a3e679dd9bee3527'}
- {source: 'element-ui', version: 2.15.14, path: types/collapse-item.d.ts, lines: 4-26, sha256: '018bade403f1db44cca455f7f9b5c7623debadaa14e10aa8e44bf77e098b8796'}
- {source: 'antd', version: 6.7.5, path: es/collapse/Collapse.d.ts, lines: 6-70, sha256: '1c0d33756193b6ce2a9777c47962ebb5e845ce813ed3c78679a1a599ab5a2980'}

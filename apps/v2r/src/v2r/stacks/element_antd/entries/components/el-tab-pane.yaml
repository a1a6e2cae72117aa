format: 1
stack: vue2→react-antd
key: component:el-tab-pane
revision: 1
status: admitted
payload:
  module: ~/ui/Tabs
  export: TabPane
  adapter: true
  block: true
  props:
    label: {}
    name: {}
    closable: {}
    disabled: {}
    lazy: {}
    label-content: {drop: It has no effect in Element 2.}
    align: {}
  slots:
    default: {}
    label: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/tabs/src/tab-pane.vue, lines: 15-56, sha256: 'f9cf204f4a53542947f5a5eee2408c426f294c9015bb31f5b1d7ecff39c37685'}
- {source: 'element-ui', version: 2.15.14, path: types/tab-pane.d.ts, lines: 4-19, sha256: '2ab23bbc8da81663169adb3af2c64f2804773ba17b8f6089709aaf7273415a04'}
- {source: 'antd', version: 6.7.5, path: es/tabs/index.d.ts, lines: 8-83, sha256: '41a2a8fab820ceefe69e5ef1b1d72444f02f9ff76a3603e6c0b27e9ce5060969'}

format: 1
stack: vue2→react-antd
key: component:el-dropdown
revision: 1
status: admitted
payload:
  module: ~/ui/Dropdown
  export: Dropdown
  adapter: true
  props:
    trigger: {}
    type: {}
    size: {}
    split-button: {}
    hide-on-click: {}
    placement: {}
    show-timeout: {type: number}
    hide-timeout: {type: number}
    disabled: {}
    visible-arrow: {drop: Ant Design's own look takes its place.}
    tabindex: {drop: The trigger keeps its own place in the tab order.}
    menu-align: {drop: It has no effect in Element 2.}
  events:
    click: {}
    command: {}
    visible-change: {}
  slots:
    default: {}
    dropdown: {}
  methods:
    show: {}
    hide: {}
    visible: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/dropdown/src/dropdown.vue, lines: 9-293, sha256: '21cdaf5be6153832f2ca5f43e44878e72d5b09522cac8f5a0386facf0a83afba'}
- {source: 'element-ui', version: 2.15.14, path: types/dropdown.d.ts, lines: 4-38, sha256: '3245a44e0a752bab40015d8b23e0dad369e7c75c838385ced289332526fe28f2'}
- {source: 'antd', version: 6.7.5, path: es/dropdown/dropdown.d.ts, lines: 7-77, sha256: 'b31987e71746ee2626d5dad1b0eea3cf410df71a02c987e77f7b66b07904e662'}

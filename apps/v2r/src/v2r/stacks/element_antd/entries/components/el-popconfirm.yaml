format: 1
stack: vue2→react-antd
key: component:el-popconfirm
revision: 1
status: admitted
payload:
  module: ~/ui/Popover
  export: Popconfirm
  adapter: true
  props:
    title: {}
    confirm-button-text: {}
    cancel-button-text: {}
    confirm-button-type: {}
    cancel-button-type: {}
    icon: {}
    icon-color: {}
    hide-icon: {}
    value: {}
    placement: {}
    disabled: {}
    visible-arrow: {}
    open-delay: {}
    popper-class: {}
    trigger: {}
    width: {}
    offset: {drop: Ant Design places and moves its popups by itself.}
    popper-options: {drop: Ant Design places and moves its popups by itself.}
    transition: {drop: Ant Design's own timing takes its place.}
    close-delay: {drop: Ant Design's own timing takes its place.}
    tabindex: {drop: The anchor keeps its own place in the tab order.}
    content: {drop: It has no effect in Element 2.}
  events:
    confirm: {}
    cancel: {}
    on-confirm: {}
    on-cancel: {}
    input: {}
    show: {}
    hide: {}
  slots:
    reference: {}
    default: {drop: Element never shows it.}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/popconfirm/src/main.vue, lines: 43-104, sha256: '19c2ddd26d4d8cae27990fbba5700a6ab5200429e2aeb77682843512d91c55f1'}
- {source: 'element-ui', version: 2.15.14, path: types/popconfirm.d.ts, lines: 5-29, sha256: 'fd4f2f04821bd5b066343cf6bb65acc1d1e639c708a858aed06ffb41834ac60e'}
- {source: 'antd', version: 6.7.5, path: es/popconfirm/index.d.ts, lines: 8-43, sha256: '55d46e78fe976dad86e29b9e986ee0a967dc569b4419fa4524ff88ba734fca4d'}

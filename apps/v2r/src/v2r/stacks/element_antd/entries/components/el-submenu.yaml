format: 1
stack: vue2→react-antd
key: component:el-submenu
revision: 1
status: admitted
payload:
  module: ~/ui/Menu
  export: Submenu
  adapter: true
  block: true
  props:
    index: {}
    show-timeout: {type: number}
    hide-timeout: {type: number}
    popper-class: {}
    disabled: {}
    transform-origin: {drop: Ant Design places and moves its popups by itself.}
    offset: {drop: Ant Design places and moves its popups by itself.}
    boundaries-padding: {drop: Ant Design places and moves its popups by itself.}
    popper-options: {drop: Ant Design places and moves its popups by itself.}
    popper-append-to-body: {drop: Ant Design places and moves its popups by itself.}
  slots:
    default: {}
    title: {}
  methods:
    opened: {}
    indexPath: {}
    handleMouseleave: {drop: Ant Design closes the popup by itself.}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/menu/src/submenu.vue, lines: 7-349, sha256: '845a8b8d894bed55032c0b898589a2cb268e5975a6d425d0997cc0d73648e353'}
- {source: 'element-ui', version: 2.15.14, path: types/submenu.d.ts, lines: 4-22, sha256: '733f065b691673d7cf8f77e6444bda560c6d95b34f6a4c95cd95647d441e4255'}
- {source: 'antd', version: 6.7.5, path: es/popover/index.d.ts, lines: 6-29, sha256: 'a0f04abd61c9732f3f958977df9fa1b8a5c0b689d275b0032cbee712d6f94ff8'}

format: 1
stack: vue2→react-antd
key: component:el-dropdown-menu
revision: 1
status: admitted
payload:
  module: ~/ui/Dropdown
  export: DropdownMenu
  adapter: true
  block: true
  props:
    transform-origin: {drop: Ant Design places and moves its popups by itself.}
    placement: {drop: Ant Design places and moves its popups by itself.}
    boundaries-padding: {drop: Ant Design places and moves its popups by itself.}
    reference: {drop: Ant Design places and moves its popups by itself.}
    popper: {drop: Ant Design places and moves its popups by itself.}
    offset: {drop: Ant Design places and moves its popups by itself.}
    value: {drop: Ant Design places and moves its popups by itself.}
    visible-arrow: {drop: Ant Design's own look takes its place.}
    arrow-offset: {drop: Ant Design places and moves its popups by itself.}
    append-to-body: {drop: Ant Design places and moves its popups by itself.}
    popper-options: {drop: Ant Design places and moves its popups by itself.}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/dropdown/src/dropdown-menu.vue, lines: 11-63, sha256: '184510042a8a700af3d1777fbddbd1aa72a8a6b5d4347d3a9fcee052337729bc'}
- {source: 'element-ui', version: 2.15.14, path: types/dropdown-menu.d.ts, lines: 4-4, sha256: 'b7782a8332e9b7487c51b114fca6e15d940c44372bdae52d05935aba5b1db711'}
- {source: 'antd', version: 6.7.5, path: es/dropdown/dropdown.d.ts, lines: 7-77, sha256: 'b31987e71746ee2626d5dad1b0eea3cf410df71a02c987e77f7b66b07904e662'}

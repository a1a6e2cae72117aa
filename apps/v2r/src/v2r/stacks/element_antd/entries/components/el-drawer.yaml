format: 1
stack: vue2→react-antd
key: component:el-drawer
revision: 1
status: admitted
payload:
  module: ~/ui/Dialog
  export: Drawer
  adapter: true
  block: true
  props:
    visible: {}
    modal: {}
    lock-scroll: {}
    close-on-press-escape: {}
    append-to-body: {}
    before-close: {}
    custom-class: {}
    destroy-on-close: {}
    direction: {}
    show-close: {}
    size: {}
    title: {}
    wrapper-closable: {}
    with-header: {}
    open-delay: {drop: Ant Design stacks and shows its drawers by itself.}
    close-delay: {drop: Ant Design stacks and shows its drawers by itself.}
    z-index: {drop: Ant Design stacks and shows its drawers by itself.}
    modal-fade: {drop: Ant Design stacks and shows its drawers by itself.}
    modal-class: {drop: Ant Design stacks and shows its drawers by itself.}
    modal-append-to-body: {drop: Ant Design stacks and shows its drawers by itself.}
    close-on-click-modal: {drop: It has no effect in Element 2.}
    position: {drop: It has no effect in Element 2.}
  events:
    open: {}
    opened: {}
    close: {}
    closed: {}
    update:visible: {}
  slots:
    default: {}
    title: {}
    footer: {drop: Element never shows it.}
  methods:
    closeDrawer: {}
    hide: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/drawer/src/main.vue, lines: 53-205, sha256: '2aab6216d73fbe0f16bb9715633aad2e2eebda53a11fd32017221c66a9552c16'}
- {source: 'element-ui', version: 2.15.14, path: types/drawer.d.ts, lines: 4-63, sha256: 'b654a63bee3fdcbf71c62d9fbccc1f62580d7cc10a1c13e886eae8087952844e'}
- {source: 'antd', version: 6.7.5, path: es/drawer/Drawer.d.ts, lines: 6-43, sha256: 'b7c8998e803c851a9b0deb9ab28cb10cfc028a820a915fa9239c0beda3ad0a3d'}

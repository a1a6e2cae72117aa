format: 1
stack: vue2→react-antd
key: component:el-dialog
revision: 1
status: admitted
payload:
  module: ~/ui/Dialog
  export: Dialog
  adapter: true
  block: true
  props:
    visible: {}
    modal: {}
    lock-scroll: {}
    close-on-press-escape: {}
    close-on-click-modal: {}
    title: {}
    append-to-body: {}
    show-close: {}
    width: {}
    fullscreen: {}
    custom-class: {}
    top: {}
    before-close: {}
    center: {}
    destroy-on-close: {}
    open-delay: {drop: Ant Design stacks and shows its dialogs by itself.}
    close-delay: {drop: Ant Design stacks and shows its dialogs by itself.}
    z-index: {drop: Ant Design stacks and shows its dialogs by itself.}
    modal-fade: {drop: Ant Design stacks and shows its dialogs by itself.}
    modal-class: {drop: Ant Design stacks and shows its dialogs by itself.}
    modal-append-to-body: {drop: Ant Design stacks and shows its dialogs by itself.}
    value: {drop: It has no effect in Element 2.}
    size: {drop: It has no effect in Element 2.}
    align: {}
  events:
    open: {}
    opened: {}
    close: {}
    closed: {}
    update:visible: {}
  slots:
    default: {}
    title: {}
    footer: {}
    header: {drop: Element never shows it.}
  methods:
    handleClose: {}
    hide: {}
    rendered: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/dialog/src/component.vue, lines: 45-212, sha256: 'c8b2924682db1db8be9407c385b13b0fc45d1196235ff9d375450cde8cf39efb'}
- {source: 'element-ui', version: 2.15.14, path: types/dialog.d.ts, lines: 4-62, sha256: 'ec8581441f537ce477a32c5c88a8c31b9cfd9fd29a4a0a472032e6b54f49855a'}
- {source: 'antd', version: 6.7.5, path: es/modal/interface.d.ts, lines: 9-174, sha256: 'cf29f01bf1ef167a7829fadf801d90873c1fd1caaa76724d1970891ab463422e'}

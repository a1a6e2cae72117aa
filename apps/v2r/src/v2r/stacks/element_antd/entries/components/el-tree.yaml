format: 1
stack: vue2→react-antd
key: component:el-tree
revision: 2
status: admitted
payload:
  module: ~/ui/Tree
  export: Tree
  adapter: true
  block: true
  props:
    data: {}
    empty-text: {}
    node-key: {}
    check-strictly: {}
    default-expand-all: {}
    expand-on-click-node: {}
    check-on-click-node: {}
    auto-expand-parent: {}
    default-checked-keys: {}
    default-expanded-keys: {}
    current-node-key: {}
    render-content: {}
    show-checkbox: {}
    draggable: {}
    allow-drag: {}
    allow-drop: {}
    props: {}
    lazy: {}
    highlight-current: {}
    load: {}
    filter-node-method: {}
    accordion: {}
    icon-class: {}
    render-after-expand: {drop: Children are rendered while their parent is open.}
    check-descendants: {drop: It has no effect in Element 2.}
    indent: {}
  events:
    node-click: {}
    node-contextmenu: {}
    check-change: {}
    check: {}
    current-change: {}
    node-expand: {}
    node-collapse: {}
    node-drag-start: {}
    node-drag-enter: {}
    node-drag-leave: {}
    node-drag-over: {}
    node-drag-end: {}
    node-drop: {}
  slots:
    default: {}
  methods:
    filter: {}
    updateKeyChildren: {}
    getCheckedNodes: {}
    setCheckedNodes: {}
    getCheckedKeys: {}
    setCheckedKeys: {}
    setChecked: {}
    getHalfCheckedNodes: {}
    getHalfCheckedKeys: {}
    getCurrentKey: {}
    getCurrentNode: {}
    setCurrentKey: {}
    setCurrentNode: {}
    getNode: {}
    remove: {}
    append: {}
    insertBefore: {}
    insertAfter: {}
    root: {}
    store: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/tree/src/tree.vue, lines: 41-496, sha256: 'eded50d45669314e4441bf57a276483c453637515c6a8cef8c46d73d33b9a578'}
- {source: 'element-ui', version: 2.15.14, path: types/tree.d.ts, lines: 4-266, sha256: 'e7cd3252229e64b5a567929b9f39efd643d5502ab10eead12c90c9adf7336aca'}
- {source: 'antd', version: 6.7.5, path: es/tree/Tree.d.ts, lines: 6-160, sha256: '6028c0b93343a6a3ce2e2ca40c5449a84c4576920df3b601cc2f1e4adafea431'}

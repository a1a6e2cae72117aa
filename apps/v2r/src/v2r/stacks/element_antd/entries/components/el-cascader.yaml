format: 1
stack: vue2→react-antd
key: component:el-cascader
revision: 1
status: admitted
payload:
  module: ~/ui/Cascader
  export: Cascader
  adapter: true
  props:
    value: {}
    options: {}
    props: {}
    size: {}
    placeholder: {}
    disabled: {}
    clearable: {}
    filterable: {}
    filter-method: {}
    separator: {}
    show-all-levels: {}
    collapse-tags: {}
    popper-class: {}
    change-on-select: {}
    expand-trigger: {}
    placement: {drop: Ant Design places and moves its popups by itself.}
    append-to-body: {drop: Ant Design places and moves its popups by itself.}
    visible-arrow: {drop: Ant Design's own look takes its place.}
    arrow-offset: {drop: Ant Design places and moves its popups by itself.}
    offset: {drop: Ant Design places and moves its popups by itself.}
    boundaries-padding: {drop: Ant Design places and moves its popups by itself.}
    popper-options: {drop: Ant Design places and moves its popups by itself.}
    transform-origin: {drop: Ant Design places and moves its popups by itself.}
    debounce: {drop: Ant Design's own timing takes its place.}
    before-filter: {gap: Ant Design's cascader can't wait for options before it filters.}
    hover-threshold: {drop: It has no effect in Element 2.}
  events:
    input: {}
    change: {}
    expand-change: {}
    active-item-change: {}
    blur: {}
    focus: {}
    visible-change: {}
    remove-tag: {}
  slots:
    default: {}
    empty: {}
  methods:
    getCheckedNodes: {}
    clearCheckedNodes: {}
    toggleDropDownVisible: {}
    dropDownVisible: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/cascader/src/cascader.vue, lines: 132-662, sha256: 'ca93080d5805523ab2cc0937a5ac1878bdad177202cf3ef516be095e24217ab4'}
- {source: 'element-ui', version: 2.15.14, path: types/cascader.d.ts, lines: 5-65, sha256: '3bcb42053141373fd397bb04332ab693b0f64ac287117684e972c615bb48f860'}
- {source: 'antd', version: 6.7.5, path: es/cascader/index.d.ts, lines: 10-108, sha256: 'd87901f1c187d95da54d9c4320fc93b3e991ca06d04b2d81e24059c2d0d7d13b'}

format: 1
stack: vue2→react-antd
key: component:el-autocomplete
revision: 1
status: admitted
payload:
  module: ~/ui/Autocomplete
  export: Autocomplete
  adapter: true
  props:
    value-key: {}
    popper-class: {}
    placeholder: {}
    clearable: {}
    disabled: {}
    name: {}
    size: {}
    value: {}
    maxlength: {type: number}
    minlength: {type: number}
    autofocus: {}
    fetch-suggestions: {}
    trigger-on-focus: {}
    select-when-unmatched: {}
    prefix-icon: {}
    suffix-icon: {}
    label: {}
    debounce: {type: number}
    placement: {}
    highlight-first-item: {}
    type: {}
    rows: {}
    readonly: {}
    autosize: {}
    show-word-limit: {}
    popper-options: {drop: Ant Design places and moves its popups by itself.}
    custom-item: {drop: It has no effect in Element 2.}
    hide-loading: {}
    popper-append-to-body: {drop: Ant Design places and moves its popups by itself.}
    props: {drop: It has no effect in Element 2.}
    icon: {drop: It has no effect in Element 2.}
    on-icon-click: {drop: It has no effect in Element 2.}
  events:
    input: {}
    change: {}
    select: {}
    focus: {}
    blur: {}
    clear: {}
  slots:
    default: {}
    prefix: {}
    suffix: {}
    prepend: {}
    append: {}
  methods:
    focus: {}
    close: {}
    suggestions: {}
    activated: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/autocomplete/src/autocomplete.vue, lines: 70-285, sha256: '4f90397448879ad28f91fe420a7f09212137cbf0b7960640608eff1d2fde5e58'}
- {source: 'element-ui', version: 2.15.14, path: types/autocomplete.d.ts, lines: 3-78, sha256: 'be9fba1009b59229d71245dd537ae66aae7a7593c3d24c02cb4116aafcfe0000'}
- {source: 'antd', version: 6.7.5, path: es/dropdown/dropdown.d.ts, lines: 7-77, sha256: 'b31987e71746ee2626d5dad1b0eea3cf410df71a02c987e77f7b66b07904e662'}

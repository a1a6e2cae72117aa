format: 1
stack: vue2→react-antd
key: component:el-time-picker
revision: 1
status: admitted
payload:
  module: ~/ui/DatePicker
  export: TimePicker
  adapter: true
  props:
    size: {}
    format: {}
    value-format: {}
    readonly: {}
    placeholder: {}
    start-placeholder: {}
    end-placeholder: {}
    prefix-icon: {}
    disabled: {}
    clearable: {}
    id: {}
    popper-class: {}
    editable: {}
    align: {}
    value: {}
    default-value: {}
    default-time: {}
    range-separator: {}
    picker-options: {}
    validate-event: {}
    is-range: {}
    append-to-body: {drop: Ant Design places and moves its popups by itself.}
    offset: {drop: Ant Design places and moves its popups by itself.}
    boundaries-padding: {drop: Ant Design places and moves its popups by itself.}
    arrow-offset: {drop: Ant Design places and moves its popups by itself.}
    transform-origin: {drop: Ant Design places and moves its popups by itself.}
    clear-icon: {drop: Ant Design's own look takes its place.}
    name: {drop: The box is not submitted by name.}
    unlink-panels: {drop: The two months move together; the same dates can be chosen.}
    arrow-control: {drop: Ant Design's own look takes its place.}
    type: {drop: It has no effect in Element 2.}
  events:
    input: {}
    change: {}
    blur: {}
    focus: {}
  slots:
    range-separator: {}
  methods:
    focus: {}
    pickerVisible: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/date-picker/src/picker/time-picker.js, lines: 5-39, sha256: 'c8761bf7e8194cbfdd9146e46a0948dd9e34213d43fca70b40ed386cbbc8b9b2'}
- {source: 'element-ui', version: 2.15.14, path: packages/date-picker/src/picker.vue, lines: 95-956, sha256: '9d505ef99d85b89ca2434228e03903633091007a461ff2b0336b71e5995808b3'}
- {source: 'element-ui', version: 2.15.14, path: types/time-picker.d.ts, lines: 3-63, sha256: 'ef4a1fddf1cedeb3382bd07b9aa60303220f890085a839e85f2c4b77884b4525'}
- {source: 'antd', version: 6.7.5, path: es/time-picker/index.d.ts, lines: 8-68, sha256: 'ae569c547e08b69b1e62cbd0811a8b99202d94b464a80662709b23630e3928aa'}

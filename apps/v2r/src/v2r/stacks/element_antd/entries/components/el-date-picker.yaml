format: 1
stack: vue2→react-antd
key: component:el-date-picker
revision: 1
status: admitted
payload:
  module: ~/ui/DatePicker
  export: DatePicker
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
    type: {}
    append-to-body: {drop: Ant Design places and moves its popups by itself.}
    offset: {drop: Ant Design places and moves its popups by itself.}
    boundaries-padding: {drop: Ant Design places and moves its popups by itself.}
    arrow-offset: {drop: Ant Design places and moves its popups by itself.}
    transform-origin: {drop: Ant Design places and moves its popups by itself.}
    clear-icon: {drop: Ant Design's own look takes its place.}
    name: {drop: The box is not submitted by name.}
    unlink-panels: {drop: The two months move together; the same dates can be chosen.}
    time-arrow-control: {drop: Ant Design's own look takes its place.}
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
- {source: 'element-ui', version: 2.15.14, path: packages/date-picker/src/picker/date-picker.js, lines: 6-43, sha256: '70b934817287ab8f02420e12d2aa3670fd3767832de76089473aa5b8f1ade3ce'}
- {source: 'element-ui', version: 2.15.14, path: packages/date-picker/src/picker.vue, lines: 95-956, sha256: '9d505ef99d85b89ca2434228e03903633091007a461ff2b0336b71e5995808b3'}
- {source: 'element-ui', version: 2.15.14, path: types/date-picker.d.ts, lines: 3-124, sha256: 'a47b24c1650b7c80a009f5bfffa0379b0456606cce49df3e8e698bb1c12283b3'}
- {source: 'antd', version: 6.7.5, path: es/date-picker/generatePicker/interface.d.ts, lines: 9-136, sha256: '106b504aebd5f98cbe6086ef8df7ccfa50eb431c4b49b4b957431499598334db'}

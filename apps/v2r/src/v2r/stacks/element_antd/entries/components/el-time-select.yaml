format: 1
stack: vue2→react-antd
key: component:el-time-select
revision: 1
status: admitted
payload:
  module: ~/ui/TimeSelect
  export: TimeSelect
  adapter: true
  props:
    size: {}
    readonly: {}
    placeholder: {}
    prefix-icon: {}
    disabled: {}
    clearable: {}
    id: {}
    popper-class: {}
    editable: {}
    value: {}
    picker-options: {}
    append-to-body: {drop: Ant Design places and moves its popups by itself.}
    offset: {drop: Ant Design places and moves its popups by itself.}
    boundaries-padding: {drop: Ant Design places and moves its popups by itself.}
    arrow-offset: {drop: Ant Design places and moves its popups by itself.}
    transform-origin: {drop: Ant Design places and moves its popups by itself.}
    format: {drop: It has no effect on a list of times.}
    value-format: {drop: It has no effect on a list of times.}
    start-placeholder: {drop: It has no effect on a list of times.}
    end-placeholder: {drop: It has no effect on a list of times.}
    clear-icon: {drop: Ant Design's own look takes its place.}
    name: {drop: The search box is never submitted.}
    align: {drop: Ant Design places and moves its popups by itself.}
    default-value: {drop: The list opens at its start.}
    default-time: {drop: It has no effect on a list of times.}
    range-separator: {drop: It has no effect on a list of times.}
    unlink-panels: {drop: It has no effect on a list of times.}
    validate-event: {drop: The form item always validates a list of times.}
    type: {drop: It has no effect on a list of times.}
  events:
    input: {}
    change: {}
    blur: {}
    focus: {}
  methods:
    focus: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/date-picker/src/picker/time-select.js, lines: 4-21, sha256: '7ad2f3a5296a423ba7e9cf1613860095828982ee7104cff9c5a5cd66a978b10b'}
- {source: 'element-ui', version: 2.15.14, path: packages/date-picker/src/picker.vue, lines: 95-956, sha256: '9d505ef99d85b89ca2434228e03903633091007a461ff2b0336b71e5995808b3'}
- {source: 'element-ui', version: 2.15.14, path: types/time-select.d.ts, lines: 3-56, sha256: '4375e6dbe250e00be4f00bbea769d59cbfa231f882283ee45c544fa0658f2cd4'}
- {source: 'antd', version: 6.7.5, path: es/select/index.d.ts, lines: 9-115, sha256: '041facfb527289b2bb2fac3fd2b3413bae1d2b6941805e52117d0a603586eab9'}

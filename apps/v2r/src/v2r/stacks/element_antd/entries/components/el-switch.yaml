format: 1
stack: vue2→react-antd
key: component:el-switch
revision: 1
status: admitted
payload:
  module: ~/ui/Switch
  export: Switch
  adapter: true
  props:
    value: {}
    disabled: {}
    width: {type: number}
    active-icon-class: {}
    inactive-icon-class: {}
    active-text: {}
    inactive-text: {}
    active-color: {}
    inactive-color: {}
    active-value: {}
    inactive-value: {}
    validate-event: {}
    id: {}
    name: {drop: 'The switch is a button, which no form submits.'}
    on-text: {drop: It has no effect in Element 2.}
    off-text: {drop: It has no effect in Element 2.}
    on-color: {drop: It has no effect in Element 2.}
    off-color: {drop: It has no effect in Element 2.}
    on-value: {drop: It has no effect in Element 2.}
    off-value: {drop: It has no effect in Element 2.}
    on-icon-class: {drop: It has no effect in Element 2.}
    off-icon-class: {drop: It has no effect in Element 2.}
  events:
    input: {}
    change: {}
  methods:
    focus: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/switch/src/component.vue, lines: 43-174, sha256: 'c158a20f3eb70cdd2efab02627f22b65485c17f80414232478e87c328fa0d214'}
- {source: 'element-ui', version: 2.15.14, path: types/switch.d.ts, lines: 4-43, sha256: '0f4c27e9f2ce8d16e9a28316cc382e1fa96c3415730cf969d553c4f5b3301495'}
- {source: 'antd', version: 6.7.5, path: es/switch/index.d.ts, lines: 8-57, sha256: '78d2d8015d8db6e074c001ef4c5840ab5ae81e441e6e3c9bb56437bfe2755b19'}

format: 1
stack: vue2→react-antd
key: component:el-checkbox
revision: 1
status: admitted
payload:
  module: ~/ui/Checkbox
  export: Checkbox
  adapter: true
  props:
    value: {}
    label: {}
    indeterminate: {}
    disabled: {}
    checked: {}
    name: {}
    true-label: {}
    false-label: {}
    id: {}
    border: {}
    size: {}
    controls: {drop: It is only a hint for screen readers.}
  events:
    input: {}
    change: {}
  slots:
    default: {}
  methods:
    isChecked: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/checkbox/src/checkbox.vue, lines: 59-222, sha256: 'e76503d5ada0f3e63c4425f117e3c0f9cefa4714226b33ca20cf819346377192'}
- {source: 'element-ui', version: 2.15.14, path: types/checkbox.d.ts, lines: 4-34, sha256: '27d52c43a41cc77450773c014e5f68c72ab8651bb9bd50c8b1eabd01a820abc7'}
- {source: 'antd', version: 6.7.5, path: es/checkbox/Checkbox.d.ts, lines: 4-59, sha256: 'd4bbe3685ed40b755bc59ae09916b94f29a612cfb580a4de84533e25b746614c'}

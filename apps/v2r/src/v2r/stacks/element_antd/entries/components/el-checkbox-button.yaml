format: 1
stack: vue2→react-antd
key: component:el-checkbox-button
revision: 1
status: admitted
payload:
  module: ~/ui/Checkbox
  export: CheckboxButton
  adapter: true
  props:
    value: {}
    label: {}
    disabled: {}
    checked: {}
    name: {}
    true-label: {}
    false-label: {}
  events:
    input: {}
    change: {}
  slots:
    default: {}
  methods:
    isChecked: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/checkbox/src/checkbox-button.vue, lines: 49-199, sha256: 'afc56a0034ff05b05175954665de63db37c1c1083c5c085ad08212e72ff1da7a'}
- {source: 'element-ui', version: 2.15.14, path: types/checkbox-button.d.ts, lines: 4-22, sha256: '421201707654d0ef5834f27767819519c131bd9d19548fb99e6484d4dfb00129'}
- {source: 'antd', version: 6.7.5, path: es/checkbox/Checkbox.d.ts, lines: 4-59, sha256: 'd4bbe3685ed40b755bc59ae09916b94f29a612cfb580a4de84533e25b746614c'}

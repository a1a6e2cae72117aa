format: 1
stack: vue2→react-antd
key: component:el-form
revision: 1
status: admitted
payload:
  module: ~/ui/Form
  export: Form
  adapter: true
  block: true
  props:
    model: {}
    rules: {}
    label-position: {}
    label-width: {}
    label-suffix: {}
    inline: {}
    inline-message: {}
    status-icon: {}
    show-message: {}
    size: {}
    disabled: {}
    validate-on-rule-change: {}
    hide-required-asterisk: {}
    autocomplete: {}
    auto-complete: {}
    action: {}
    method: {}
    name: {}
    enctype: {}
    novalidate: {}
    align: {}
  events:
    validate: {}
  slots:
    default: {}
    footer: {drop: Element never shows it.}
  methods:
    validate: {}
    validateField: {}
    resetFields: {}
    clearValidate: {}
    fields: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/form/src/form.vue, lines: 12-182, sha256: '4d8dbb2bd3855cd5c7546b322ce499db955a49adc38a86b7a81018717e6e49e0'}
- {source: 'element-ui', version: 2.15.14, path: types/form.d.ts, lines: 3-82, sha256: '5a5d3456d894b0af0bc943f09de8899dc173fda552bfb9c67eba913cacaf299e'}
- {source: 'antd', version: 6.7.5, path: es/form/FormItem/index.d.ts, lines: 7-43, sha256: '17c008588a182e6e5dfed69cebbdb467d94ee034bf210713db9815adb7bd2b3b'}

format: 1
stack: vue2→react-antd
key: component:el-form-item
revision: 1
status: admitted
payload:
  module: ~/ui/Form
  export: FormItem
  adapter: true
  block: true
  props:
    label: {}
    label-width: {}
    prop: {}
    required: {}
    rules: {}
    error: {}
    validate-status: {}
    for: {}
    inline-message: {}
    show-message: {}
    size: {}
    align: {}
  slots:
    default: {}
    label: {}
    error: {}
  methods:
    resetField: {}
    clearValidate: {}
    validate: {}
    validateState: {}
    validateMessage: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/form/src/form-item.vue, lines: 47-324, sha256: '50ca20a63a25049517abae97f5f8f532e96bfc3447e0938ae8efbe70bb83e73c'}
- {source: 'element-ui', version: 2.15.14, path: types/form-item.d.ts, lines: 4-37, sha256: '6a2d16f74c47601399e67c702f7eacf00ed50073c2b7947d991919baecc8858a'}
- {source: 'antd', version: 6.7.5, path: es/form/FormItem/index.d.ts, lines: 7-43, sha256: '17c008588a182e6e5dfed69cebbdb467d94ee034bf210713db9815adb7bd2b3b'}

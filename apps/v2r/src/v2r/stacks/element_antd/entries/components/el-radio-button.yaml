format: 1
stack: vue2→react-antd
key: component:el-radio-button
revision: 1
status: admitted
payload:
  module: ~/ui/Radio
  export: RadioButton
  adapter: true
  props:
    label: {}
    disabled: {}
    name: {}
    value: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/radio/src/radio-button.vue, lines: 41-115, sha256: '8d40db5a8e4001629ff5a82ea47fbd99cd71fa1f639dd972cc3d8c4fbf3301d6'}
- {source: 'element-ui', version: 2.15.14, path: types/radio-button.d.ts, lines: 4-16, sha256: '38dd6cbc4f1f3312ecd17f5594eaa16a804c2a74405090426534d26aca92a3e1'}
- {source: 'antd', version: 6.7.5, path: es/radio/interface.d.ts, lines: 7-81, sha256: '258de44999fde306bfef4aeb52775a1ebb21e435dd4b27193ebd23af531eadbf'}

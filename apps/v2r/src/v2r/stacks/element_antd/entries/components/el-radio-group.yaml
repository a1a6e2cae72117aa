format: 1
stack: vue2→react-antd
key: component:el-radio-group
revision: 2
status: admitted
payload:
  module: ~/ui/Radio
  export: RadioGroup
  adapter: true
  props:
    value: {}
    size: {}
    disabled: {}
    fill: {}
    text-color: {}
  events:
    input: {}
    change: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/radio/src/radio-group.vue, lines: 14-112, sha256: '62f252021bfecce7ad7a634bce55bb697de0e16f49f936a685832e31a9be5377'}
- {source: 'element-ui', version: 2.15.14, path: types/radio-group.d.ts, lines: 3-18, sha256: 'ddf909faad5f4a84bb1417e0dec9dfd67b8fb1e5b92dff707beff160cebfeb95'}
- {source: 'antd', version: 6.7.5, path: es/radio/interface.d.ts, lines: 7-81, sha256: '258de44999fde306bfef4aeb52775a1ebb21e435dd4b27193ebd23af531eadbf'}

format: 1
stack: vue2→react-antd
key: component:el-checkbox-group
revision: 2
status: admitted
payload:
  module: ~/ui/Checkbox
  export: CheckboxGroup
  adapter: true
  props:
    value: {}
    disabled: {}
    min: {type: number}
    max: {type: number}
    size: {}
    fill: {}
    text-color: {}
  events:
    input: {}
    change: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/checkbox/src/checkbox-group.vue, lines: 4-48, sha256: 'd2e2f73be9cb14a21e402cb50d62c58b6032bf9358d5fcfd2f52dc5836c938df'}
- {source: 'element-ui', version: 2.15.14, path: types/checkbox-group.d.ts, lines: 4-22, sha256: '9741f59229b949916a9a9b9f2f46ec029a94a35dcea5b9260f7ea56c029544ba'}
- {source: 'antd', version: 6.7.5, path: es/checkbox/Checkbox.d.ts, lines: 4-59, sha256: 'd4bbe3685ed40b755bc59ae09916b94f29a612cfb580a4de84533e25b746614c'}

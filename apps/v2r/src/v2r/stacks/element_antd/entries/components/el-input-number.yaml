format: 1
stack: vue2→react-antd
key: component:el-input-number
revision: 1
status: admitted
payload:
  module: ~/ui/InputNumber
  export: InputNumber
  adapter: true
  props:
    step: {type: number}
    step-strictly: {}
    max: {type: number}
    min: {type: number}
    value: {}
    disabled: {}
    size: {}
    controls: {}
    controls-position: {}
    name: {}
    label: {}
    placeholder: {}
    precision: {type: number}
    debounce: {drop: It has no effect in Element 2.}
  events:
    input: {}
    change: {}
    blur: {}
    focus: {}
  methods:
    focus: {}
    select: {}
    currentValue: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/input-number/src/input-number.vue, lines: 53-283, sha256: '8cdefc391bb8d61bb8a4e5bd91afd6bea985fef6a187d7fe344b49eef83b6383'}
- {source: 'element-ui', version: 2.15.14, path: types/input-number.d.ts, lines: 3-47, sha256: 'a8facaaefd84a289426460f9cd56aa9577311d95632c72b5262211a40db2ba37'}
- {source: 'antd', version: 6.7.5, path: es/input-number/index.d.ts, lines: 7-84, sha256: '31aa9b380d3dbeedd16c1a51329597389e28417d4aa3ab8a64130f4356d657b9'}

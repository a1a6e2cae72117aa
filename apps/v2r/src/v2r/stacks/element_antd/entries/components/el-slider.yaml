format: 1
stack: vue2→react-antd
key: component:el-slider
revision: 1
status: admitted
payload:
  module: ~/ui/Slider
  export: Slider
  adapter: true
  props:
    min: {type: number}
    max: {type: number}
    step: {type: number}
    value: {}
    show-input: {}
    show-input-controls: {}
    show-stops: {}
    show-tooltip: {}
    format-tooltip: {}
    disabled: {}
    range: {}
    vertical: {}
    height: {}
    label: {}
    tooltip-class: {}
    marks: {}
    input-size: {drop: Ant Design's own look takes its place.}
    debounce: {drop: Ant Design's own timing takes its place.}
  events:
    input: {}
    change: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/slider/src/main.vue, lines: 82-427, sha256: 'fb9e2c1b53ff386117bdb2e5ed29c446b3b3a236ea862d7c3facdc47e1fc3280'}
- {source: 'element-ui', version: 2.15.14, path: types/slider.d.ts, lines: 4-68, sha256: '4e0bf5cbbf888268fc47d208ce080f611f3fa5e81c43faff7fded9e6cfc94114'}
- {source: 'antd', version: 6.7.5, path: es/slider/index.d.ts, lines: 7-115, sha256: '7cabd3d2df1884fc3ce7f2d270f34ac7b35132e0d2acf0f6bb8d79a61d56d6dc'}

format: 1
stack: vue2→react-antd
key: component:el-option
revision: 1
status: admitted
payload:
  module: ~/ui/Select
  export: Option
  adapter: true
  block: true
  props:
    value: {}
    label: {}
    disabled: {}
    created: {drop: Element sets it itself.}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/select/src/option.vue, lines: 22-168, sha256: 'b8c72ec729b53e47b8f05477333aef7c10d4064f6177349e15210598adb38edd'}
- {source: 'element-ui', version: 2.15.14, path: types/option.d.ts, lines: 4-13, sha256: 'd18fd68027860c3a28e59118c18215ef1e1d470920fad5abc618d07d5b1b701b'}
- {source: 'antd', version: 6.7.5, path: es/select/index.d.ts, lines: 9-115, sha256: '041facfb527289b2bb2fac3fd2b3413bae1d2b6941805e52117d0a603586eab9'}

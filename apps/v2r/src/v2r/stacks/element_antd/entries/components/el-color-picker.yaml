format: 1
stack: vue2→react-antd
key: component:el-color-picker
revision: 1
status: admitted
payload:
  module: ~/ui/ColorPicker
  export: ColorPicker
  adapter: true
  props:
    value: {}
    show-alpha: {}
    color-format: {}
    disabled: {}
    size: {}
    popper-class: {}
    predefine: {}
  events:
    input: {}
    change: {}
    active-change: {}
  methods:
    showPicker: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/color-picker/src/main.vue, lines: 39-188, sha256: '9f969e66abfd5548c09ebd8969697c714d03d60152d25764ee7864f0e48247a8'}
- {source: 'element-ui', version: 2.15.14, path: types/color-picker.d.ts, lines: 3-21, sha256: 'f3e1c99f7fbc5e15166006f82c144e7ff0ed4447cfe68952cf3f53391c578b64'}
- {source: 'antd', version: 6.7.5, path: es/color-picker/interface.d.ts, lines: 8-101, sha256: '747c3a21c5e04d5c1bbad3893e21205b2ab4e9819c0b916904e8a486a2123915'}

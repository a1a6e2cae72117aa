format: 1
stack: vue2→react-antd
key: component:el-button
revision: 1
status: admitted
payload:
  module: ~/ui/Button
  export: Button
  adapter: true
  props:
    type: {}
    size: {}
    icon: {}
    native-type: {}
    loading: {}
    disabled: {}
    plain: {}
    autofocus: {}
    round: {}
    circle: {}
  events:
    click: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/button/src/button.vue, lines: 26-78, sha256: '65abc503051604d94568110621c888b4d8274a3c959e8f73abd362cd97b12722'}
- {source: 'element-ui', version: 2.15.14, path: types/button.d.ts, lines: 4-37, sha256: '6442eae732c001c3ada14e4faa51da853420b14bea64b1c2061296dee1952914'}
- {source: 'antd', version: 6.7.5, path: es/button/Button.d.ts, lines: 6-60, sha256: '572dca58ee94cb5e8804f3cb42f36178c8c887f99423e12b5fb7d5087b5bea97'}

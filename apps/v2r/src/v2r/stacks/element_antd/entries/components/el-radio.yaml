format: 1
stack: vue2→react-antd
key: component:el-radio
revision: 1
status: admitted
payload:
  module: ~/ui/Radio
  export: Radio
  adapter: true
  props:
    value: {}
    label: {}
    disabled: {}
    name: {}
    border: {}
    size: {}
  events:
    input: {}
    change: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/radio/src/radio.vue, lines: 49-134, sha256: '04ee88b7e9e8c264b507cbae6357e345979d959887fd852e3012fa757b8238c0'}
- {source: 'element-ui', version: 2.15.14, path: types/radio.d.ts, lines: 4-19, sha256: '6f8c4329c1f835fda742d82111acf02d3ca0d4020ce84c9596d1356a58207ec0'}
- {source: 'antd', version: 6.7.5, path: es/radio/interface.d.ts, lines: 7-81, sha256: '258de44999fde306bfef4aeb52775a1ebb21e435dd4b27193ebd23af531eadbf'}

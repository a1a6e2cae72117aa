format: 1
stack: vue2→react-antd
key: component:el-statistic
revision: 1
status: admitted
payload:
  module: ~/ui/Statistic
  export: Statistic
  adapter: true
  props:
    decimal-separator: {}
    group-separator: {}
    precision: {type: number}
    value: {}
    prefix: {}
    suffix: {}
    title: {}
    time-indices: {}
    value-style: {}
    format: {}
    rate: {type: number}
    formatter: {}
  events:
    change: {}
    finish: {}
  slots:
    prefix: {}
    suffix: {}
    formatter: {}
    title: {}
  methods:
    suspend: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/statistic/src/main.vue, lines: 30-204, sha256: 'b3ad4889fa35bccca96949142c233a029d4474781b4e6f6b2a9c01763e8f675d'}
- {source: 'element-ui', version: 2.15.14, path: types/statistic.d.ts, lines: 4-37, sha256: 'b3019d2c899c5393f22a581342608efe4c226b4b09270016c5f653bfdb7da9e4'}
- {source: 'antd', version: 6.7.5, path: es/statistic/Statistic.d.ts, lines: 5-51, sha256: '33181eee393e9cf0331fd84aeda0ae96f20e33c64a3a589d803e733ac79bdc30'}

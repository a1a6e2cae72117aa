format: 1
stack: vue2→react-antd
key: component:el-backtop
revision: 1
status: admitted
payload:
  module: ~/ui/PageHeader
  export: Backtop
  adapter: true
  props:
    visibility-height: {type: number}
    target: {}
    right: {type: number}
    bottom: {type: number}
  events:
    click: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/backtop/src/main.vue, lines: 21-110, sha256: '6f06a8ef93719385cb23f032095922a26def6112b40e5a674e9f3a55dc463212'}
- {source: 'element-ui', version: 2.15.14, path: types/backtop.d.ts, lines: 4-16, sha256: '4e863e901ffac4652ec80ca2623e7443f5f3de768b5754085d27d48018db0304'}
- {source: 'antd', version: 6.7.5, path: es/float-button/BackTop.d.ts, lines: 4-23, sha256: '02f67b0919f58dd6720713723647985c5edc58a8765be4a29dbc84855f93e21e'}

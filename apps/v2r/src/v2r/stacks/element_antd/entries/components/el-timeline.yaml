format: 1
stack: vue2→react-antd
key: component:el-timeline
revision: 1
status: admitted
payload:
  module: ~/ui/Timeline
  export: Timeline
  adapter: true
  block: true
  props:
    reverse: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/timeline/src/main.vue, lines: 2-33, sha256: 'a3b2254bc210aad7ef1b460222ed61104dc8d495182facd4d453ab795601bf58'}
- {source: 'element-ui', version: 2.15.14, path: types/timeline.d.ts, lines: 4-6, sha256: '71c81636de931c9777cc192bbbd2ce8cbc385c6f8a50f64097d7b041b8003724'}
- {source: 'antd', version: 6.7.5, path: es/timeline/Timeline.d.ts, lines: 5-58, sha256: 'fcdcdd32d40622c5fdf4ecb33af6de7033e7a6cd797b98cb2a5e14d2ed940009'}

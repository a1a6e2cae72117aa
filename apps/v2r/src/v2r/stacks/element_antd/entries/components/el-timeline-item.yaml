format: 1
stack: vue2→react-antd
key: component:el-timeline-item
revision: 2
status: admitted
payload:
  module: ~/ui/Timeline
  export: TimelineItem
  adapter: true
  block: true
  props:
    timestamp: {}
    hide-timestamp: {}
    placement: {}
    type: {}
    color: {}
    icon: {}
    size: {}
  slots:
    default: {}
    dot: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/timeline/src/item.vue, lines: 43-73, sha256: 'ea8abb190cffa01c2ea0f9f8fa4f751be2f48b60e62072bf2adb75a1dd9fce93'}
- {source: 'element-ui', version: 2.15.14, path: types/timeline-item.d.ts, lines: 3-20, sha256: '70077ffc68dd8345ef02db53bd939da6a21aa5b6ec36ef82bb9b2469bfacaaf5'}
- {source: 'antd', version: 6.7.5, path: es/timeline/Timeline.d.ts, lines: 5-58, sha256: 'fcdcdd32d40622c5fdf4ecb33af6de7033e7a6cd797b98cb2a5e14d2ed940009'}

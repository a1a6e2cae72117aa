format: 1
stack: vue2→react-antd
key: component:el-scrollbar
revision: 1
status: admitted
payload:
  module: ~/ui/Container
  export: Scrollbar
  adapter: true
  block: true
  props:
    wrap-style: {}
    wrap-class: {}
    view-class: {}
    view-style: {}
    tag: {}
    native: {drop: The browser draws the bars.}
    noresize: {drop: The browser draws the bars.}
    vertical: {drop: It has no effect in Element 2.}
  slots:
    default: {}
  methods:
    wrap: {}
    update: {}
    $refs: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/scrollbar/src/main.js, lines: 9-130, sha256: '48db5bba4a4d13499442de2591102f727479e05d6e634d5256c22839a7ef51cc'}
- {source: 'antd', version: 6.7.5, path: es/theme/interface/alias.d.ts, lines: 3-580, sha256: 'c3b1f162bde67dc3b6a792b1ea7abfba6899e42e8ac8a3e993daa39cad6105a9'}

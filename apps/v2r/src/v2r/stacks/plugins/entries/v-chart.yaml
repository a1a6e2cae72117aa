format: 1
stack: vue2→react
key: component:v-chart
revision: 1
status: admitted
payload:
  module: ~/ui/plugins/ECharts
  export: ECharts
  adapter: true
  props:
    option: {}
    theme: {}
    init-options: {}
    update-options: {}
    loading-options: {}
    group: {}
    autoresize: {type: boolean}
    loading: {type: boolean}
    manual-update: {type: boolean}
  events:
    '*': {}
  methods:
    chart: {}
    setOption: {}
    appendData: {}
    clear: {}
    containPixel: {}
    convertFromPixel: {}
    convertToPixel: {}
    dispatchAction: {}
    dispose: {}
    getConnectedDataURL: {}
    getDataURL: {}
    getDom: {}
    getHeight: {}
    getOption: {}
    getWidth: {}
    isDisposed: {}
    resize: {}
  releases:
    'vue-echarts': {since: 6.7.3, before: 7.0.0}
    'echarts': {since: 5.4.1, before: 6.0.0}
evidence:
- {source: 'vue-echarts', version: 6.7.3, path: dist/index.esm.js, lines: 31-363, sha256: 'c508e8618d693debded3a514b8d6635fc0b5b08dd4233a871f9b43c06751f8d0'}
- {source: 'vue-echarts', version: 6.7.3, path: README.md, lines: 77-523, sha256: '4e86c2b50acf1787e7d03e0fad080b5ed1d0c78074ee83c7513aed0ac1a0f3ed'}

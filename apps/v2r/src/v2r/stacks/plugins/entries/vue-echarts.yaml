format: 1
stack: vue2→react
key: import:vue-echarts
revision: 1
status: admitted
payload:
  names:
    THEME_KEY: {module: ~/ui/plugins/ECharts, export: THEME_KEY}
    INIT_OPTIONS_KEY: {module: ~/ui/plugins/ECharts, export: INIT_OPTIONS_KEY}
    UPDATE_OPTIONS_KEY: {module: ~/ui/plugins/ECharts, export: UPDATE_OPTIONS_KEY}
    LOADING_OPTIONS_KEY: {module: ~/ui/plugins/ECharts, export: LOADING_OPTIONS_KEY}
  tags: {default: v-chart}
  releases:
    'vue-echarts': {since: 6.7.3, before: 7.0.0}
    'echarts': {since: 5.4.1, before: 6.0.0}
evidence:
- {source: 'vue-echarts', version: 6.7.3, path: dist/index.esm.js, lines: 31-363, sha256: 'c508e8618d693debded3a514b8d6635fc0b5b08dd4233a871f9b43c06751f8d0'}

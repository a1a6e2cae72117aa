format: 1
stack: vue2→react-antd
key: component:el-collapse-transition
revision: 1
status: admitted
payload:
  module: ~/ui/Container
  export: CollapseTransition
  adapter: true
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/transitions/collapse-transition.js, lines: 67-77, sha256: '5fdba08fdf1cc3b792c0bdbacbc913ede229d02960fcae16271152eb75909ec5'}
- {source: 'antd', version: 6.7.5, path: es/theme/interface/alias.d.ts, lines: 3-580, sha256: 'c3b1f162bde67dc3b6a792b1ea7abfba6899e42e8ac8a3e993daa39cad6105a9'}

format: 1
stack: vue2→react-antd
key: import:element-ui/*/transitions/collapse-transition
revision: 1
status: admitted
payload:
  tags:
    default: el-collapse-transition
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/transitions/collapse-transition.js, lines: 67-77, sha256: '5fdba08fdf1cc3b792c0bdbacbc913ede229d02960fcae16271152eb75909ec5'}

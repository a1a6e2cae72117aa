format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/zh-CN
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/locale, export: zh}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/zh-CN.js, lines: 1-123, sha256: '396d6bde332f4e53d3aa090fc20d7d7883b930c515972074cb2af27d143a0551'}
- {source: 'antd', version: 6.7.5, path: es/locale/zh_CN.js, lines: 5-165, sha256: '5a5f02d5b4b655acb6b609cb6212035808428f4f4ec1af850e40684dc0e623c8'}

format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/ko
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: ko}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/ko.js, lines: 1-123, sha256: '5c03457f7699da369b479d28b63eae174e9be791a426f603e1d0b8f6bb23bcb6'}
- {source: 'antd', version: 6.7.5, path: es/locale/ko_KR.js, lines: 5-164, sha256: 'e67944b883a2c855219c4e98af477e0f998ed3b45047e422b98fc35d15ea201b'}

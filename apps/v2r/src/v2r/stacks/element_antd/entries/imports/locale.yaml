format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/locale, export: locale}
    t: {module: ~/ui/locale, export: t}
    use: {module: ~/ui/locale, export: use}
    i18n: {module: ~/ui/locale, export: i18n}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/index.js, lines: 6-48, sha256: '8969ae0ab29d2c743af3bf36f71bbd621dfbd943fc002ab206d27042d38e5d52'}
- {source: 'antd', version: 6.7.5, path: es/locale/index.d.ts, lines: 13-75, sha256: 'a03f654472b23b0c66c3a002e91047998701429d139b5915b01f3f47f475e55a'}

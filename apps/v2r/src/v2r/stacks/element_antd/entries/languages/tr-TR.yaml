format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/tr-TR
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: tr}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/tr-TR.js, lines: 1-123, sha256: '8169abc8826680e3e8d44682a3d1afc5df680183ac89d4246fb6422195e61ee9'}
- {source: 'antd', version: 6.7.5, path: es/locale/tr_TR.js, lines: 5-164, sha256: 'dc2bbb7f585d5de966e4a34ab3c020ac8c5f4d084f32b859cd31cb3c31bd8b39'}

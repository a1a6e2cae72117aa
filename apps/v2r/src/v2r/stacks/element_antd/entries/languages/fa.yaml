format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/fa
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: fa}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/fa.js, lines: 1-123, sha256: '3369caa64aeb6e03aee9d6214bd9bf8e5592340d26f3a91e3a5d5cb3617be0af'}
- {source: 'antd', version: 6.7.5, path: es/locale/fa_IR.js, lines: 5-164, sha256: '41df332e065b197c6b894086801b5c43b804fee0bd1655d4d47da3808a576ba9'}

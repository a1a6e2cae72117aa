format: 1
stack: vue2→react-antd
key: import:element-ui/types*
revision: 1
status: admitted
payload:
  drop: It holds only types.
evidence:
- {source: 'element-ui', version: 2.15.14, path: types/index.d.ts, lines: 1-4, sha256: '16fa0767ba968336b70015312d5e516d8286d8a1257df32c8b0d41392b89c907'}

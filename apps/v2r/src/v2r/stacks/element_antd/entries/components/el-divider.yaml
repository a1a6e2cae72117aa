format: 1
stack: vue2→react-antd
key: component:el-divider
revision: 2
status: admitted
payload:
  module: ~/ui/Divider
  export: Divider
  adapter: true
  props:
    direction: {}
    content-position: {}
    vertical: {drop: It has no effect in Element 2.}
    posiiton: {drop: It has no effect in Element 2.}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/divider/src/main.vue, lines: 17-37, sha256: 'cba9585ccb3ab26c1e74ad7bf6caed408fa65c16b1f9f4295bd8e81e5329d213'}
- {source: 'element-ui', version: 2.15.14, path: types/divider.d.ts, lines: 3-12, sha256: 'ef7619cf44fd11a6b439c0a0928ae8c804065fff3de0e813ef3f1504b444c77e'}
- {source: 'antd', version: 6.7.5, path: es/divider/index.d.ts, lines: 5-47, sha256: '684e3e4a0bbf660c1714a5e5f52e7e69e59446399634cc8fe4581bad6dd5a5b5'}

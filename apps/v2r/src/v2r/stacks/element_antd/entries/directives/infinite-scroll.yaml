format: 1
stack: vue2→react-antd
key: directive:infinite-scroll
revision: 1
status: admitted
payload:
  module: ~/ui/infiniteScroll
  export: infiniteScroll
  attributes: [infinite-scroll-*]
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/infinite-scroll/src/main.js, lines: 12-149, sha256: '54cf9f79ae65242e6f26854bdd29d2f8e55879d32a1a2ce9e737f5031d658779'}

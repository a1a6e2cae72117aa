format: 1
stack: vue2→react-antd
key: import:element-ui/packages/theme-chalk/src/index*
revision: 2
status: admitted
payload:
  module: ~/ui/element.scss
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/theme-chalk/src/index.scss, lines: 1-87, sha256: 'b2e9139baa84e18d60362103048c594bd5faeac0a2609063f41a274f09e207f7'}
- {source: 'antd', version: 6.7.5, path: es/theme/interface/seeds.d.ts, lines: 2-235, sha256: '2a19ffb2cb84a1fcb92866bb914400c4d4763cdaf2f0ecb8c29b86f307898eed'}

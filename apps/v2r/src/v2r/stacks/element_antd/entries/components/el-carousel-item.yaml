format: 1
stack: vue2→react-antd
key: component:el-carousel-item
revision: 1
status: admitted
payload:
  module: ~/ui/Carousel
  export: CarouselItem
  adapter: true
  block: true
  props:
    name: {}
    label: {drop: The dots carry no text.}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/carousel/src/item.vue, lines: 25-138, sha256: '07e5f7c845f6f9eeda5fc44bb00909c3a85fe8374c8ca7869a2c1301cf120c4e'}
- {source: 'element-ui', version: 2.15.14, path: types/carousel-item.d.ts, lines: 4-10, sha256: 'bac03f2acf81744558f1321943a8cb77fa491285affaece84a7a43c8130231e8'}
- {source: 'antd', version: 6.7.5, path: es/carousel/index.d.ts, lines: 3-33, sha256: '7a0ab5312ee5a99b9913098381b72b7959ff81d178ba4d19dc9373394d8f6752'}

format: 1
stack: vue2→react-antd
key: component:el-carousel
revision: 1
status: admitted
payload:
  module: ~/ui/Carousel
  export: Carousel
  adapter: true
  block: true
  props:
    initial-index: {type: number}
    height: {}
    autoplay: {}
    interval: {type: number}
    indicator-position: {}
    arrow: {}
    loop: {}
    direction: {}
    trigger: {drop: A dot changes the slide on a click.}
    indicator: {drop: It has no effect in Element 2.}
    type: {drop: Slides are shown one at a time.}
  events:
    change: {}
  slots:
    default: {}
  methods:
    setActiveItem: {}
    prev: {}
    next: {}
    activeIndex: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/carousel/src/main.vue, lines: 61-315, sha256: '56a273c7cde92514a1259db6678a8660977d0eb094acaf82635abdd7b6e07f12'}
- {source: 'element-ui', version: 2.15.14, path: types/carousel.d.ts, lines: 3-57, sha256: 'a627edec10b4af36d72916ee0fedd338a8a3b912eec18b4a08ca22cfc116a8e1'}
- {source: 'antd', version: 6.7.5, path: es/carousel/index.d.ts, lines: 3-33, sha256: '7a0ab5312ee5a99b9913098381b72b7959ff81d178ba4d19dc9373394d8f6752'}

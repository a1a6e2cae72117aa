format: 1
stack: vue2→react-antd
key: component:el-popover
revision: 1
status: admitted
payload:
  module: ~/ui/Popover
  export: Popover
  adapter: true
  props:
    placement: {}
    reference: {}
    value: {}
    visible-arrow: {}
    trigger: {}
    open-delay: {type: number}
    close-delay: {type: number}
    title: {}
    disabled: {}
    content: {}
    popper-class: {}
    width: {}
    transform-origin: {drop: Ant Design places and moves its popups by itself.}
    boundaries-padding: {drop: Ant Design places and moves its popups by itself.}
    popper: {drop: Ant Design places and moves its popups by itself.}
    offset: {drop: Ant Design places and moves its popups by itself.}
    arrow-offset: {drop: Ant Design places and moves its popups by itself.}
    append-to-body: {drop: Ant Design places and moves its popups by itself.}
    popper-options: {drop: Ant Design places and moves its popups by itself.}
    transition: {drop: Ant Design's own timing takes its place.}
    tabindex: {drop: The anchor keeps its own place in the tab order.}
  events:
    input: {}
    show: {}
    hide: {}
    after-enter: {}
    after-leave: {}
  slots:
    default: {}
    reference: {}
  methods:
    $refs.popper: {}
    doShow: {}
    doClose: {}
    doToggle: {}
    showPopper: {}
    updatePopper: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/popover/src/main.vue, lines: 32-237, sha256: 'fb501845403747a99298ea2d14629603a3ce9cfe2471621f9b42bd376151d24b'}
- {source: 'element-ui', version: 2.15.14, path: types/popover.d.ts, lines: 4-71, sha256: '907214a010b112d8a49e957bafbff241cc5e6232a02bda19b4e08bfe0b01e18e'}
- {source: 'antd', version: 6.7.5, path: es/popover/index.d.ts, lines: 6-29, sha256: 'a0f04abd61c9732f3f958977df9fa1b8a5c0b689d275b0032cbee712d6f94ff8'}

format: 1
stack: vue2→react-antd
key: component:el-tooltip
revision: 1
status: admitted
payload:
  module: ~/ui/Popover
  export: Tooltip
  adapter: true
  props:
    placement: {}
    value: {}
    visible-arrow: {}
    open-delay: {type: number}
    disabled: {}
    manual: {}
    effect: {}
    popper-class: {}
    content: {}
    enterable: {}
    hide-after: {type: number}
    transform-origin: {drop: Ant Design places and moves its popups by itself.}
    boundaries-padding: {drop: Ant Design places and moves its popups by itself.}
    reference: {drop: Ant Design places and moves its popups by itself.}
    popper: {drop: Ant Design places and moves its popups by itself.}
    offset: {drop: Ant Design places and moves its popups by itself.}
    arrow-offset: {drop: Ant Design places and moves its popups by itself.}
    append-to-body: {drop: Ant Design places and moves its popups by itself.}
    popper-options: {drop: Ant Design places and moves its popups by itself.}
    transition: {drop: Ant Design's own timing takes its place.}
    tabindex: {drop: The anchor keeps its own place in the tab order.}
  events:
    input: {}
  slots:
    default: {}
    content: {}
  methods:
    showPopper: {}
    updatePopper: {}
    doClose: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/tooltip/src/main.js, lines: 7-242, sha256: '1593daa3651105215b91a28e0c73b9d06d8bcbfa13d36add2095b9a50a7e4295'}
- {source: 'element-ui', version: 2.15.14, path: types/tooltip.d.ts, lines: 4-52, sha256: 'dd81f84569415c9525250a071464a0e95e54ccd4cf7a8b4f227e0336ce14b0ea'}
- {source: 'antd', version: 6.7.5, path: es/tooltip/index.d.ts, lines: 10-98, sha256: 'ff62d5c7bd9c2c0b36789f9c3d0cc56f017b0621d1e1bd1730ea23d8011ca722'}

format: 1
stack: vue2→react
key: component:font-awesome-icon
revision: 1
status: admitted
payload:
  module: ~/ui/plugins/FontAwesome
  export: FontAwesomeIcon
  adapter: true
  props:
    icon: {}
    mask: {}
    flip: {}
    pull: {}
    rotation: {}
    size: {}
    symbol: {}
    title: {}
    transform: {}
    beat: {type: boolean}
    beat-fade: {type: boolean}
    border: {type: boolean}
    bounce: {type: boolean}
    fade: {type: boolean}
    fixed-width: {type: boolean}
    flash: {type: boolean}
    inverse: {type: boolean}
    list-item: {type: boolean}
    pulse: {type: boolean}
    shake: {type: boolean}
    spin: {type: boolean}
    spin-pulse: {type: boolean}
    spin-reverse: {type: boolean}
    swap-opacity: {type: boolean}
  events:
    '*': {}
  methods:
    '*': {}
  releases:
    '@fortawesome/vue-fontawesome': {since: 2.0.8, before: 3.0.0}
    '@fortawesome/fontawesome-svg-core': {since: 6.0.0, before: 7.0.0}
evidence:
- {source: '@fortawesome/vue-fontawesome', version: 2.0.10, path: src/components/FontAwesomeIcon.js, lines: 34-163, sha256: 'fd47ef11332d6e09883ab05003c85edba6d7bcce2d161f00c43dcdbebe3eac25'}

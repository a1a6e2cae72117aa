format: 1
stack: vue2→react
key: component:font-awesome-layers
revision: 1
status: admitted
payload:
  module: ~/ui/plugins/FontAwesome
  export: FontAwesomeLayers
  adapter: true
  props:
    fixed-width: {type: boolean}
  events:
    '*': {}
  slots:
    default: {}
  methods:
    '*': {}
  releases:
    '@fortawesome/vue-fontawesome': {since: 2.0.8, before: 3.0.0}
    '@fortawesome/fontawesome-svg-core': {since: 6.0.0, before: 7.0.0}
evidence:
- {source: '@fortawesome/vue-fontawesome', version: 2.0.10, path: src/components/FontAwesomeLayers.js, lines: 4-34, sha256: '434efca54a1a6f84cf07c1af9f3d0762a3ae3eba8e7fc220411d19da1ad01a5f'}

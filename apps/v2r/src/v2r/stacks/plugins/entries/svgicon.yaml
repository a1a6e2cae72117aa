format: 1
stack: vue2→react
key: component:svgicon
revision: 1
status: admitted
payload:
  module: ~/ui/plugins/SvgIcon
  export: SvgIcon
  adapter: true
  props:
    icon: {}
    name: {}
    width: {}
    height: {}
    scale: {}
    dir: {}
    color: {}
    title: {}
    fill: {type: boolean}
    original: {type: boolean}
  events:
    click: {}
evidence:
- {source: 'vue-svgicon', version: 3.3.2, path: dist/components/svgicon.common.js, lines: 193-556, sha256: '0d7207170cad7a90df9b4a60bc48355ef4285a60bb990a5e709c6bdd6fbea2b0'}

format: 1
stack: vue2→react
key: 'import:@fortawesome/vue-fontawesome'
revision: 1
status: admitted
payload:
  tags: {FontAwesomeIcon: font-awesome-icon, FontAwesomeLayers: font-awesome-layers}
  releases:
    '@fortawesome/vue-fontawesome': {since: 2.0.8, before: 3.0.0}
    '@fortawesome/fontawesome-svg-core': {since: 6.0.0, before: 7.0.0}
evidence:
- {source: '@fortawesome/vue-fontawesome', version: 2.0.10, path: src/index.js, lines: 1-3, sha256: '359daff3747920b20244bf8fb89f6f16ca9f28179cdad0ec2d10da63490da119'}

format: 1
stack: vue2→react
key: component:count-to
revision: 1
status: admitted
payload:
  module: ~/ui/plugins/CountTo
  export: CountTo
  adapter: true
  props:
    start-val: {}
    end-val: {}
    duration: {}
    autoplay: {type: boolean}
    decimals: {}
    decimal: {}
    separator: {}
    prefix: {}
    suffix: {}
    use-easing: {type: boolean}
    easing-fn: {}
  events:
    callback: {}
    mounted-callback: {}
  methods:
    start: {}
    pause: {}
    resume: {}
    pauseResume: {}
    reset: {}
    paused: {}
evidence:
- {source: 'vue-count-to', version: 1.0.13, path: src/vue-countTo.vue, lines: 8-191, sha256: '1f13f5f4ca027b1f9ec566c0e6577b3bb6ce3ccd4745da64c2718aa818e7aea9'}

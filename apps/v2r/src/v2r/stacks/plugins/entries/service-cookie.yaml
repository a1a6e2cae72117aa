format: 1
stack: vue2→react
key: service:$cookie
revision: 1
status: admitted
payload: {}
evidence:
- {source: 'vue-cookie', version: 1.1.4, path: src/vue-cookie.js, lines: 1-45, sha256: 'f32b5609094373a4286f30b6913e9718b787befcef822d11b59104bf2f64c236'}

format: 1
stack: vue2→react
key: service:$cookies
revision: 1
status: admitted
payload: {}
evidence:
- {source: 'vue-cookies', version: 1.8.6, path: vue-cookies.js, lines: 24-157, sha256: 'cb1783d97c3d1cd91b16cc795e97ce51426ec15a417c1f953e16f6fe608cfbfb'}

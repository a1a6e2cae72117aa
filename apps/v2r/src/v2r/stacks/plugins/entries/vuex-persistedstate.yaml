format: 1
stack: vue2→react
key: import:vuex-persistedstate
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/plugins/persistedState}
evidence:
- {source: 'vuex-persistedstate', version: 4.1.0, path: src/index.ts, lines: 5-119, sha256: '3300abe184cba9c8b37ddf6750b9b7ad2121295339cb142090a4fd1f6e606d15'}

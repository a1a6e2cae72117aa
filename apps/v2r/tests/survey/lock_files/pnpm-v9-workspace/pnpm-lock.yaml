lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .:
    dependencies:
      dayjs:
        specifier: 1.11.5
        version: 1.11.5

  apps/web:
    dependencies:
      dayjs:
        specifier: ~1.8.0
        version: 1.8.36
      debug:
        specifier: 2.6.9
        version: 2.6.9
      ms:
        specifier: ^2.1.0
        version: 2.1.3
      old-ms:
        specifier: npm:ms@^1
        version: ms@1.0.0
      vue:
        specifier: ~2.6.14
        version: 2.6.14
      vuex:
        specifier: ^3.0.0
        version: 3.6.2(vue@2.6.14)

packages:

  dayjs@1.11.5:
    resolution: {integrity: sha512-CAdX5Q3YW3Gclyo5Vpqkgpj8fSdLQcRuzfX6mC6Phy0nfJ0eGYOeS7m4mt2plDWLAtA4TqTakvbboHvUxfe4iA==}

  dayjs@1.8.36:
    resolution: {integrity: sha512-3VmRXEtw7RZKAf+4Tv1Ym9AGeo8r8+CjDi26x+7SYQil1UqtqdaokhzoEJohqlzt0m5kacJSDhJQkG/LWhpRBw==}

  debug@2.6.9:
    resolution: {integrity: sha512-bC7ElrdJaJnPbAP+1EotYvqZsb3ecl5wi6Bfi6BJTUcNowp6cvspg0jXznRTKDjm/E7AdgFBVeAPVMNcKGsHMA==}
    peerDependencies:
      supports-color: '*'
    peerDependenciesMeta:
      supports-color:
        optional: true

  ms@1.0.0:
    resolution: {integrity: sha512-85ytwCiGUnD84ui6ULG1KBFMaZgHW3jg5KPr9jt+ZPYt75+XK+JGbYddGrBQ+RSHXOhekCnCZwJywBoFvFl0kw==}

  ms@2.0.0:
    resolution: {integrity: sha512-Tpp60P6IUJDTuOq/5Z8cdskzJujfwqfOTkrwIwj7IRISpnkJnT6SyJ4PCPnGMoFjC9ddhal5KVIYtAt97ix05A==}

  ms@2.1.3:
    resolution: {integrity: sha512-6FlzubTLZG3J2a/NVCAleEhjzq5oxgHyaCU9yYXvcLsvoVaHJq/s5xXI6/XXP6tz7R9xAOtHnSO/tXtF3WRTlA==}

  vue@2.6.14:
    resolution: {integrity: sha512-x2284lgYvjOMj3Za7kqzRcUSxBboHqtgRE2zlos1qWaOye5yUmHn42LB1250NJBLRwEcdrB0JRwyPTEPhfQjiQ==}

  vuex@3.6.2:
    resolution: {integrity: sha512-ETW44IqCgBpVomy520DT5jf8n0zoCac+sxWnn+hMe/CzaSejb/eVw2YToiXYX+Ex/AuHHia28vWTq4goAexFbw==}
    peerDependencies:
      vue: ^2.0.0

snapshots:

  dayjs@1.11.5: {}

  dayjs@1.8.36: {}

  debug@2.6.9:
    dependencies:
      ms: 2.0.0

  ms@1.0.0: {}

  ms@2.0.0: {}

  ms@2.1.3: {}

  vue@2.6.14: {}

  vuex@3.6.2(vue@2.6.14):
    dependencies:
      vue: 2.6.14

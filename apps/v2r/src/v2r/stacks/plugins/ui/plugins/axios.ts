/** Exposes axios as `app.axios`, `this.axios` and `this.$http`, or an object of clients under its keys. */
export default {
  install(app: Untyped, client: Untyped): void {
    const clients = typeof client === 'function' ? { axios: client, $http: client } : client
    Object.assign(app, clients)
    Object.assign(app.globals, clients)
  },
}

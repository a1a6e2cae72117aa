export default {
  plugins: () => import('./cases/plugins/main.js'),
  vuetify: () => import('./cases/vuetify/main.js'),
}

import vue from '@vitejs/plugin-vue2'

export default {
  plugins: [vue()],
  // vue-demi selects its entry in an install script, and packages are installed without scripts.
  resolve: { alias: { 'vue-demi': 'vue-demi/lib/v2.7/index.mjs' } },
}

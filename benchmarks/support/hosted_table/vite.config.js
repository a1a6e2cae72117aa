import vue from '@vitejs/plugin-vue2'

export default {
  plugins: [vue()],
  // Without this, `import` and `require` resolve to two copies of Vue.
  resolve: { alias: { vue: 'vue/dist/vue.runtime.esm.js' } },
}

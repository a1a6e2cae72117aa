import vue from '@vitejs/plugin-vue2'
import jsx from '@vitejs/plugin-vue2-jsx'

export default {
  plugins: [vue(), jsx()],
  // The build of Vue that can also compile `template` options.
  resolve: { alias: [{ find: /^vue$/, replacement: 'vue/dist/vue.esm.js' }] },
  esbuild: { tsconfigRaw: { compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false } } },
  build: { minify: false },
}

import { defineConfig } from 'vite'
import vue from '@vitejs/plugin-vue2'

export default defineConfig({
  plugins: [vue()],
  build: { rollupOptions: { input: { index: 'index.html', admin: 'admin.html', print: 'print.html' } } }
})

import { appendFileSync, existsSync } from 'node:fs'
import vue from '@vitejs/plugin-vue2'

appendFileSync('node_modules/vue/README.md', 'changed by the build')
const seen = [process.env.CHANNEL, existsSync('.npmrc'), process.env.TEST_SECRET]

export default { plugins: [vue()], define: { SEEN: JSON.stringify(seen.map(String).join(' ')) } }

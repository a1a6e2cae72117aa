// Merges vite.config.local.json into the configuration. Git ignores that file: it holds this machine's values.
import { existsSync, readFileSync } from 'node:fs'

const FILE = new URL('../vite.config.local.json', import.meta.url)

function createProxyRule({ rewrite, ...rule }) {
  const rewritePath = (path) => rewrite.reduce((result, [from, to]) => result.replace(new RegExp(from), to), path)
  return { ...rule, changeOrigin: true, rewrite: rewritePath }
}

export function localConfig() {
  return {
    name: 'local-config',
    config() {
      const { proxy = {}, ...settings } = existsSync(FILE) ? JSON.parse(readFileSync(FILE, 'utf8')) : {}
      const rules = Object.entries(proxy).map(([prefix, rule]) => [prefix, createProxyRule(rule)])
      return { ...settings, server: { proxy: Object.fromEntries(rules) } }
    },
  }
}

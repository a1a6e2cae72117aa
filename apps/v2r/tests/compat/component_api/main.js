import RealVue from 'vue/dist/vue.common.prod.js'
import CompatVue from './runtime/compat'
import * as instances from './instances'
import * as options from './options'
import * as reactivity from './reactivity'
import * as rendering from './rendering'
import required from './required.cjs'

const scenarios = { ...instances, ...options, ...reactivity, ...rendering }
CompatVue.compile = RealVue.compile
Object.assign(window, { RealVue, CompatVue, RequiredVue: required.compat })

/** Runs the scenario `name` on the implementation `side`, and returns the values that it logged. */
window.runScenario = async (name, side) => {
  const Vue = side === 'vue' ? RealVue : CompatVue
  const entries = []
  const log = (...values) => void entries.push(JSON.stringify(values))
  Vue.config.errorHandler = (error, _, phase) => log('errorHandler', error.message, phase)
  await scenarios[name](Vue, log)
  return entries
}

/** What `vue`, `vue-demi` and `@vue/composition-api` resolve to inside hosted packages. */
import { installRenderer } from './renderer'
import { Vue } from './vue'

installRenderer(Vue)

export * from './api'
export * from './demi'
export default Vue
// `require('vue')` returns the constructor, not the module namespace.
export { Vue as 'module.exports' }

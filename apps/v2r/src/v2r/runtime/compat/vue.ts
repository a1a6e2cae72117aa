/** The complete constructor, without a renderer. */
import * as api from './api'
import { Vue } from './constructor'
import { FunctionalRenderContext } from './functional'
import { installGlobalApi } from './globalApi'
import { installInstanceApi } from './prototype'

installInstanceApi(Vue.prototype)
installGlobalApi()
// CommonJS builds read the named exports from the constructor.
Object.assign(Vue, api, { FunctionalRenderContext })

export { Vue }

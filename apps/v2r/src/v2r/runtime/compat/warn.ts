import { config } from '../errors'

/** `Vue.util.warn`. Like Vue's production build, compat has none of Vue's own development warnings. */
export function warn(message: string, vm?: unknown): void {
  if (config.warnHandler) config.warnHandler.call(null, message, vm, '')
  else if (!config.silent) console.warn(message)
}

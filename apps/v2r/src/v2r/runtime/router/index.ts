import { registry } from '../registry'
import { Router } from './router'
import { RouterLink } from './RouterLink'
import { RouterView } from './RouterView'

// Dynamic components and render functions resolve these by name.
Object.assign(registry.components, { RouterLink, RouterView })

export { onBeforeRouteLeave, onBeforeRouteUpdate, useRoute, useRouter } from './composables'
export { isNavigationFailure, NavigationFailureType } from './failures'
export { START_LOCATION } from './location'
export type { Location, NavigationGuard, NavigationGuardNext, RawLocation } from './types'
export type { Route, RouteConfig, RouteRecord, RouterOptions } from './types'
export { useLink } from './useLink'
export { Router, RouterLink, RouterView }
export default Router

/** Routers with the behavior of vue-router 3.0 to 3.2, for apps that are locked to those releases. */
import { isNavigationFailure, NavigationFailureType } from './failures'
import { Router } from './index'
import type { RawLocation, Route } from './types'

/** 3.1 and 3.2: routes with the same URL and depth are duplicates, and only that failure has an error object. */
export class Router31 extends Router {
  hasSameRecords(to: Route, from: Route): boolean {
    return to.matched.length === from.matched.length
  }

  getAbortReason(error: Untyped): unknown {
    return isNavigationFailure(error) && error.type !== NavigationFailureType.duplicated ? undefined : error
  }
}

/** 3.0: `push` and `replace` return no promise, so a failed navigation causes no rejection. */
export class Router30 extends Router31 {
  push(target: RawLocation, onComplete?: Listener, onAbort?: Listener): Untyped {
    this.history.navigateTo(target, 'push', onComplete, onAbort)
  }

  replace(target: RawLocation, onComplete?: Listener, onAbort?: Listener): Untyped {
    this.history.navigateTo(target, 'replace', onComplete, onAbort)
  }
}

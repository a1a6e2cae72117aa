/** Runs navigations. A navigation is synchronous if all its guards are. */
import { observable, untracked } from 'mobx'
import { nextTick } from '../scheduler'
import { UrlHistory } from './address'
import { createNavigationFailure, isNavigationFailure, NavigationFailureType } from './failures'
import { createLoadGuard, diffMatchedRecords, getEnterGuards, getInstanceGuards, runEnterCallbacks } from './guards'
import { isSameRoute, START_LOCATION } from './location'
import { detectPlaceholder } from './placeholders'
import { savePosition, scrollAfterRender } from './scroll'
import type { NavigationGuard, RawLocation, Route, RouterOptions } from './types'

/** `pop` handles a URL that the user changed, and `follow` adds no history entry and does not scroll. */
type NavigationKind = 'push' | 'replace' | 'pop' | 'follow'

/** The members of `Router` that a navigation uses. */
interface NavigationHost {
  readonly mode: string
  readonly options: RouterOptions
  readonly beforeHooks: NavigationGuard[]
  readonly resolveHooks: NavigationGuard[]
  readonly afterHooks: ((to: Route, from: Route) => unknown)[]
  match(target: RawLocation, current?: Route): Route
  hasSameRecords(to: Route, from: Route): boolean
  getAbortReason(error: unknown): unknown
}

const isLocation = (value: Untyped) =>
  typeof value === 'string' ||
  (typeof value === 'object' && [value?.path, value?.name].some((part) => typeof part === 'string'))

export class Navigation {
  pending: Route | null = null
  ready = false
  /** The history entries in abstract mode, and the index of the current one. */
  stack: Route[] = []
  index = -1
  readonly urlHistory: UrlHistory
  readonly errorHandlers: Listener[] = []
  private readonly readyCallbacks: { onSuccess: Listener; onFailure?: Listener }[] = []
  private readonly route = observable.box(START_LOCATION, { deep: false })
  private entryKey = ''
  private stopListening?: () => void

  constructor(private readonly router: NavigationHost) {
    this.urlHistory = new UrlHistory(router.mode, router.options.base)
  }

  get current(): Route {
    return this.route.get()
  }

  get base(): string {
    return this.urlHistory.base
  }

  /** Navigates to the initial URL, and subscribes to the browser's history. */
  startListening(): void {
    const { urlHistory, router } = this
    if (router.mode === 'abstract') return
    this.entryKey = urlHistory.history.location.key
    if (router.options.scrollBehavior) window.history.scrollRestoration = 'manual'
    this.stopListening = urlHistory.listenForPop(() => {
      this.switchHistoryEntry()
      this.navigateTo(urlHistory.path, 'pop')
    })
    this.navigateTo(urlHistory.path, 'follow', (route) => this.scheduleScroll(route, route))
  }

  /** Unsubscribes from the browser's history, and resets the route, so that the next root navigates afresh. */
  teardown(): void {
    this.stopListening?.()
    this.pending = null
    this.route.set(START_LOCATION)
  }

  getCurrentLocation(): string {
    return this.router.mode === 'abstract' ? (this.stack.at(-1)?.fullPath ?? '/') : this.urlHistory.path
  }

  go(steps: number): void {
    if (this.router.mode !== 'abstract') return this.urlHistory.history.go(steps)
    const index = this.index + steps
    const selectEntry = () => (this.index = index)
    const handleAbort = (error: unknown) =>
      isNavigationFailure(error, NavigationFailureType.duplicated) && selectEntry()
    if (this.stack[index]) untracked(() => this.enterRoute(this.stack[index], 'follow', selectEntry, handleAbort))
  }

  onReady(onSuccess: Listener, onFailure?: Listener): void {
    if (this.ready) onSuccess()
    else this.readyCallbacks.push({ onSuccess, onFailure })
  }

  navigateTo(target: RawLocation, kind: NavigationKind, onComplete?: Listener, onAbort?: Listener): void {
    untracked(() => this.enterRoute(this.matchRoute(target), kind, onComplete, onAbort, (target as Untyped).state))
  }

  private enterRoute(
    to: Route,
    kind: NavigationKind,
    onComplete?: Listener,
    onAbort?: Listener,
    state?: unknown,
  ): void {
    const from = this.current
    const handleAbort = (error: Untyped) => {
      if (error instanceof Error && !isNavigationFailure(error)) {
        for (const handler of this.errorHandlers.length ? this.errorHandlers : [console.error]) handler(error)
      }
      onAbort?.(this.router.getAbortReason(error))
      const isFirstRedirect = from === START_LOCATION && isNavigationFailure(error, NavigationFailureType.redirected)
      if (!isFirstRedirect) this.markReady('onFailure', error)
    }
    this.runNavigationGuards(to, from, handleAbort, () => {
      this.pending = null
      this.route.set(to)
      if (kind === 'push' || kind === 'replace') this.addEntry(kind, state)
      if (kind !== 'follow') this.scheduleScroll(to, from, kind === 'pop' ? this.entryKey : undefined)
      onComplete?.(to)
      this.syncUrl('replace')
      for (const hook of this.router.afterHooks.slice()) hook(to, from)
      this.markReady('onSuccess', to)
      nextTick(() => runEnterCallbacks(to))
    })
  }

  private addEntry(kind: 'push' | 'replace', state: unknown): void {
    if (this.router.mode === 'abstract') {
      if (kind === 'push') this.index++
      this.stack = [...this.stack.slice(0, this.index), this.current]
    }
    this.writeUrl(kind, state)
  }

  private matchRoute(target: RawLocation): Route {
    try {
      return this.router.match(target, this.current)
    } catch (error) {
      for (const handler of this.errorHandlers) handler(error)
      throw error
    }
  }

  private runNavigationGuards(to: Route, from: Route, onAbort: Listener, onComplete: () => void): void {
    this.pending = to
    if (isSameRoute(to, from) && this.router.hasSameRecords(to, from)) {
      this.syncUrl('replace')
      if (to.hash) this.scheduleScroll(from, to)
      return onAbort(createNavigationFailure('duplicated', from, to))
    }
    const runGuards = ([guard, ...rest]: NavigationGuard[], onPassed: () => void): void => {
      if (this.pending !== to) return onAbort(createNavigationFailure('cancelled', from, to))
      if (!guard) return onPassed()
      const next = (outcome: Untyped) => {
        if (outcome === false || outcome instanceof Error) {
          this.syncUrl('push')
          onAbort(outcome || createNavigationFailure('aborted', from, to))
        } else if (isLocation(outcome)) {
          onAbort(createNavigationFailure('redirected', from, to))
          this.navigateTo(outcome, typeof outcome === 'object' && outcome.replace ? 'replace' : 'push')
        } else runGuards(rest, onPassed)
      }
      try {
        guard(to, from, next)
      } catch (error) {
        onAbort(error)
      }
    }
    const { deactivated, updated, activated } = diffMatchedRecords(from, to)
    const guards = [
      ...getInstanceGuards(deactivated.toReversed(), 'beforeRouteLeave'),
      ...this.router.beforeHooks,
      ...getInstanceGuards(updated, 'beforeRouteUpdate'),
      ...activated.flatMap((record) => record.beforeEnter ?? []),
      createLoadGuard(activated),
      detectPlaceholder,
    ]
    runGuards(guards, () => runGuards([...getEnterGuards(activated), ...this.router.resolveHooks], onComplete))
  }

  private markReady(callbackName: 'onSuccess' | 'onFailure', value: unknown): void {
    if (this.ready) return
    this.ready = true
    for (const callbacks of this.readyCallbacks.splice(0)) callbacks[callbackName]?.(value)
  }

  private syncUrl(kind: 'push' | 'replace'): void {
    if (!this.urlHistory.isCurrentPath(this.current.fullPath)) this.writeUrl(kind)
  }

  private writeUrl(kind: 'push' | 'replace', state?: unknown): void {
    this.urlHistory.writePath(this.current.fullPath, kind, state)
    this.switchHistoryEntry()
  }

  private switchHistoryEntry(): void {
    if (this.router.options.scrollBehavior) savePosition(this.entryKey)
    this.entryKey = this.urlHistory.history.location.key
  }

  private scheduleScroll(to: Route, from: Route, entryKey?: string): void {
    const { scrollBehavior } = this.router.options
    if (scrollBehavior && this.router.mode !== 'abstract')
      scrollAfterRender((saved) => scrollBehavior.call(this.router, to, from, saved), entryKey)
  }
}

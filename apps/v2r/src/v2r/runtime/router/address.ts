/** Reads and writes the URL through React Router's history objects. Paths exclude the app's base. */
import {
  createPath,
  UNSAFE_createBrowserHistory as createBrowserHistory,
  UNSAFE_createHashHistory as createHashHistory,
  UNSAFE_createMemoryHistory as createMemoryHistory,
} from 'react-router'
import { collapseSlashes } from './location'

export class UrlHistory {
  readonly history: ReturnType<typeof createBrowserHistory>
  readonly base: string
  private readonly mode: string

  constructor(mode: string, base?: string) {
    const declaredBase =
      base ||
      document
        .querySelector('base')
        ?.getAttribute('href')
        ?.replace(/^https?:\/\/[^/]+/, '')
    this.mode = mode
    this.base = (declaredBase || '/').replace(/^\/?/, '/').replace(/\/$/, '')
    this.history =
      mode === 'history' ? createBrowserHistory() : mode === 'hash' ? createHashHistory() : createMemoryHistory()
    this.ensureSlash()
  }

  get path(): string {
    const { location } = this.history
    const inBase = `${location.pathname}/`.toLowerCase().startsWith(`${this.base}/`.toLowerCase())
    const baseLength = this.mode === 'history' && inBase ? this.base.length : 0
    const path = createPath({ ...location, pathname: location.pathname.slice(baseLength) || '/' })
    return this.mode !== 'abstract' && window.location.href.endsWith('#') && !path.endsWith('#') ? `${path}#` : path
  }

  createHref(path: string): string {
    const relativeUrl = this.mode === 'hash' ? `#${path}` : path
    return this.base ? collapseSlashes(`${this.base}/${relativeUrl}`) : relativeUrl
  }

  writePath(path: string, method: 'push' | 'replace', state?: unknown): void {
    // In abstract mode, `Navigation` has the entries, and React Router needs only the current one.
    if (this.mode === 'abstract') return this.history.replace(path, state)
    const retainedState = method === 'replace' ? history.state : undefined
    this.history[method](this.mode === 'history' ? collapseSlashes(this.base + path) : path, state)
    // React Router drops the app's keys of `history.state`, and an empty fragment, as in `to="#"`.
    const hasEmptyFragment = /^[^#]*#$/.test(path)
    if (hasEmptyFragment || Object.keys(retainedState ?? {}).some((key) => !(key in history.state)))
      history.replaceState({ ...retainedState, ...history.state }, '', location.href + (hasEmptyFragment ? '#' : ''))
  }

  /** The browser percent-encodes the URL, so `/é` also matches `/%C3%A9`. */
  isCurrentPath(path: string): boolean {
    return this.path === path || this.path === createPath(this.history.encodeLocation(collapseSlashes(path)))
  }

  /** Calls `onPop` when the user navigates back or forward, or edits the hash. */
  listenForPop(onPop: () => void): () => void {
    return this.history.listen(() => {
      // A link to `#` changes the URL but not the route.
      if (this.ensureSlash()) onPop()
    })
  }

  /** In hash mode, prefixes the hash with a slash. Returns false if the URL had to be changed. */
  private ensureSlash(): boolean {
    const { hash } = window.location
    if (this.mode !== 'hash' || hash.startsWith('#/')) return true
    this.writePath(`/${hash.slice(1)}`, 'replace')
    return false
  }
}

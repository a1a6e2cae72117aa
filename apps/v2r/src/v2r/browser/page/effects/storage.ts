// Cookies, `localStorage` and `sessionStorage`.
import { wrapSetter } from '../core/patch.ts'
import type { StorageSnapshot } from '../core/protocol.ts'
import { settings } from '../core/settings.ts'
import { getEpochTime } from '../scheduling/clock.ts'

function replaceItems(storage: Storage, items: Record<string, string>): void {
  storage.clear()
  for (const [name, value] of Object.entries(items)) storage.setItem(name, value)
}

function restoreStorage({ cookies, local, session }: StorageSnapshot): void {
  replaceItems(localStorage, local)
  replaceItems(sessionStorage, session)
  for (const [name, value] of Object.entries(cookies)) document.cookie = `${name}=${value}; path=/`
}

export function readStorage(): StorageSnapshot {
  const cookiePairs = document.cookie
    .split('; ')
    .filter(Boolean)
    .map((cookie) => cookie.split(/=(.*)/s, 2))
  return { cookies: Object.fromEntries(cookiePairs), local: { ...localStorage }, session: { ...sessionStorage } }
}

export function clearCookies(): void {
  for (const name of Object.keys(readStorage().cookies)) {
    for (const path of ['', '; path=/']) document.cookie = `${name}=; max-age=0${path}`
  }
}

/** The browser compares `expires` with the real time, which is later than the page's clock. */
function convertExpiryToMaxAge(cookie: string): string {
  return cookie.replace(
    /(?<=;\s*)expires=([^;]+)/i,
    (_, date: string) => `max-age=${Math.ceil((Date.parse(date) - getEpochTime()) / 1000)}`,
  )
}

export function installStorage(): void {
  wrapSetter(Document.prototype, 'cookie', (setCookie, cookie) => setCookie(convertExpiryToMaxAge(String(cookie))))
  if (settings.storage) restoreStorage(settings.storage)
}

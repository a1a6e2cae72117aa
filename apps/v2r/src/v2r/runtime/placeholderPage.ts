/** The page for a route that is not migrated, but whose component file another page or the shell needs. */
import { createElement, useEffect, type ReactNode } from 'react'
import { placeholders } from './placeholderRoutes'

const style = { margin: 24, padding: 16, border: '2px dashed crimson' }
const currentEntry = placeholders.entries?.find(({ pathname }) => new RegExp(pathname).test(location.pathname))

export const placeholderRoutes = placeholders.routes.filter(({ entry }) => !entry || entry === currentEntry?.name)

export function PlaceholderPage(): ReactNode {
  useEffect(() => {
    const { legacyUrl } = placeholders
    // A `legacyUrl` that leads back to this app would redirect forever.
    if (legacyUrl === undefined || location.href.startsWith(new URL(`${legacyUrl}/`, location.origin).href)) return
    location.replace(legacyUrl + location.pathname + location.search + location.hash)
  }, [])
  return createElement('p', { role: 'alert', 'data-not-migrated': 'page', style }, 'This page is not migrated yet.')
}

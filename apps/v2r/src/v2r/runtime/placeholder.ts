/** The types of the table in placeholderRoutes.ts. */

/** A route matches if it meets every condition that is set. */
export interface PlaceholderRoute {
  /** The name of the entry that serves the route, in a multi-entry app. */
  entry?: string
  /** Set for an entry that has no router. */
  isWholeEntry?: boolean
  path?: string
  /** For a route whose parent is determined at run time. */
  pathSuffix?: string
  /** Imports the route's component, if the path alone is ambiguous. */
  load?: () => Promise<unknown>
}

export interface Placeholders {
  legacyUrl?: string
  /** The first entry whose regular expression matches `location.pathname` is the current one. */
  entries?: { name: string; pathname: string }[]
  routes: PlaceholderRoute[]
}

/** The routes that are not migrated although their component is here. Each delivery rewrites this file. */
import type { Placeholders } from './placeholder'

export const placeholders: Placeholders = { routes: [] }

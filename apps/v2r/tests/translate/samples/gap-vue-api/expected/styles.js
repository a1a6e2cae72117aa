// TODO(not migrated): line 1 of the source. The Vue API useCssVars of vue has no translation.
import { notMigrated } from './runtime/gap'
const useCssVars = notMigrated('useCssVars of vue')

export const useColors = (colors) => useCssVars(() => colors)

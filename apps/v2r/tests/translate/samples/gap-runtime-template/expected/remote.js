// TODO(not migrated): line 3 of the source. The template given to Vue.compile is compiled while the app runs.
import { notMigrated } from './runtime/gap'

export const compileRemote = (html) => notMigrated('given to Vue.compile')(html)

// TODO(not migrated): line 1 of the source. require.context with computed arguments depends on the old bundler.
import { notMigrated } from './runtime/gap'

export const loadPlugins = (directory) => notMigrated('require.context with computed arguments')

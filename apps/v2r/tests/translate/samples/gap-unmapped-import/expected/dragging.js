// TODO(not migrated): line 1 of the source. The import vuedraggable works only with Vue and has no mapping.
import { notMigrated } from './runtime/gap'
const draggable = notMigrated('vuedraggable')

export const components = [draggable]

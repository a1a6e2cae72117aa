// TODO(not migrated): line 3 of the source. The file does not parse: v-else follows no v-if.
import { notMigrated } from './runtime/gap'

export default notMigrated('Orphan.vue').component

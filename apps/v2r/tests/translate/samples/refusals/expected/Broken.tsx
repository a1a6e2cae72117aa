// TODO(not migrated): line 4 of the source. The file does not parse: `export default {` is unexpected.
import { notMigrated } from './runtime/gap'

export default notMigrated('Broken.vue').component

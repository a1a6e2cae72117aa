// TODO(not migrated): line 2 of the source. The file is past a limit: tags nest more than 100 deep.
import { notMigrated } from './runtime/gap'

export default notMigrated('Deep.vue').component

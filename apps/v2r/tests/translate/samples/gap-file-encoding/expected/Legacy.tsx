// TODO(not migrated): line 2 of the source. The file is not UTF-8: byte 0xe9 on line 2.
import { notMigrated } from './runtime/gap'

export default notMigrated('Legacy.vue').component

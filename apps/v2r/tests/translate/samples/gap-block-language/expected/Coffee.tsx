// TODO(not migrated): line 1 of the source. No compiler is known for the block <script lang="coffee">.
import { notMigrated } from './runtime/gap'

export default notMigrated('Coffee.vue').component

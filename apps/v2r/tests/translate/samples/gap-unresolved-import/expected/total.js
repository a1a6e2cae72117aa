// TODO(not migrated): line 1 of the source. The import ./missing is outside the given files.
import { notMigrated } from './runtime/gap'
const rate = notMigrated('./missing')

export const addTax = (amount) => amount * rate

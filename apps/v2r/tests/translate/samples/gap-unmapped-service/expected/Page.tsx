// TODO(not migrated): line 3 of the source. $toast comes from a plug-in that has no mapping.
import { notMigrated } from './runtime/gap'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class PageModel extends Model {}

export default observer(PageModel, function Page() {
  return (
    <div>
      <button onClick={() => notMigrated('$toast')('Saved')}>Save</button>
    </div>
  )
})

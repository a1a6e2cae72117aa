// TODO(not migrated): line 3 of the source. The directive v-tooltip has no mapping.
import { directive } from './runtime/directive'
import { notMigrated } from './runtime/gap'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class PageModel extends Model {}

export default observer(PageModel, function Page(vm) {
  return (
    <div>
      <p ref={directive(vm, notMigrated('tooltip'), { value: 'Help' })}>Text</p>
    </div>
  )
})

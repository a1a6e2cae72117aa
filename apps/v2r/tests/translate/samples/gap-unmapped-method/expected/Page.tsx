// TODO(not migrated): line 10 of the source. The ref member acme-button:shake has no mapping.
import { notMigrated } from './runtime/gap'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'
import AcmeButton from './ui/Button'

class PageModel extends Model {
  mounted() {
    this.refs.button.shake()
  }
}

export default observer(PageModel, function Page(vm) {
  return (
    <div>
      <AcmeButton {...notMigrated('acme-button:shake')} ref={vm.$ref('button')} />
    </div>
  )
})

import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class ThemeModel extends Model {
  provide() {
    return { color: 'teal' }
  }
}

export default observer(ThemeModel, function Theme(vm) {
  return <div>{vm.$slot()}</div>
})

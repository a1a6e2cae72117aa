import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class SwatchModel extends Model {
  color = this.$inject('color', 'gray')
}

export default observer(SwatchModel, function Swatch(vm) {
  return <p>{display(vm.color)}</p>
})

import { attributes } from './runtime/element'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'
import { domListeners, mergeProps } from './runtime/props'

class TextFieldModel extends Model {
  static options = { inheritAttrs: false }
}

export default observer(TextFieldModel, function TextField(vm) {
  return (
    <label>
      <input {...mergeProps({ ref: attributes(vm.$attrs) }, domListeners(vm.$listeners))} />
    </label>
  )
})

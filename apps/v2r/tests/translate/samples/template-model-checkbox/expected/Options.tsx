import { bindCheckbox } from './runtime/fields'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class OptionsModel extends Model {
  agreed = false
  toppings: Untyped[] = ['cheese']
}

export default observer(OptionsModel, function Options(vm) {
  return (
    <div>
      <input type="checkbox" ref={bindCheckbox(vm.agreed, (value) => (vm.agreed = value))} />
      <input
        type="checkbox"
        defaultValue="olives"
        ref={bindCheckbox(vm.toppings, (value) => (vm.toppings = value), { value: 'olives' })}
      />
    </div>
  )
})

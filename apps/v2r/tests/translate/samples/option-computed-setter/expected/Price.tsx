import { bindText } from './runtime/fields'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class PriceModel extends Model {
  cents = 100

  get dollars() {
    return this.cents / 100
  }
  set dollars(value: Untyped) {
    this.cents = value * 100
  }
}

export default observer(PriceModel, function Price(vm) {
  return (
    <div>
      <input ref={bindText(vm.dollars, (value) => (vm.dollars = value), { number: true })} />
    </div>
  )
})

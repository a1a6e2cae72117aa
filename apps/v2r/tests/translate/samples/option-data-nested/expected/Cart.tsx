import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class CartModel extends Model {
  cart = { items: ['pen'] }

  addItem() {
    this.cart.items.push('ink')
  }
}

export default observer(CartModel, function Cart(vm) {
  return (
    <div>
      <button onClick={vm.addItem}>{vm.cart.items.length}</button>
    </div>
  )
})

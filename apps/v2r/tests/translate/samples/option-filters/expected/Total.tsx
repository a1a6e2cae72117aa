import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

const filters = {
  currency: (amount: Untyped, code: Untyped) => `${amount} ${code}`,
}

interface TotalProps {
  amount?: number
}

class TotalModel extends Model<TotalProps> {
  static props = { amount: undefined }
}

export default observer(TotalModel, function Total(vm) {
  return (
    <div>
      <p title={filters.currency(vm.props.amount, 'EUR')}>{display(filters.currency(vm.props.amount, 'USD'))}</p>
    </div>
  )
})

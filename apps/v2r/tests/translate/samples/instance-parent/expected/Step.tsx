import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class StepModel extends Model {}

export default observer(StepModel, function Step(vm) {
  return (
    <div>
      <button onClick={() => vm.$parent.next()}>Next</button>
    </div>
  )
})

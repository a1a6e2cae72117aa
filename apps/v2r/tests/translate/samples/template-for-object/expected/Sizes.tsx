import { display, each } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class SizesModel extends Model {
  sizes = { small: 1, large: 2 }
}

export default observer(SizesModel, function Sizes(vm) {
  return (
    <div>
      {each(vm.sizes, (value, name, index) => (
        <p key={name}>
          {display(index)} {display(name)} {display(value)}
        </p>
      ))}
    </div>
  )
})

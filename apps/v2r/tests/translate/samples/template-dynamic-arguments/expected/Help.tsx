import { attributes } from './runtime/element'
import { on } from './runtime/events'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'
import { mergeRefs } from './runtime/refs'

interface HelpProps {
  attribute?: string
  event?: string
  onOpen?: Listener
}

class HelpModel extends Model<HelpProps> {
  static props = { attribute: 'title', event: 'click' }
}

export default observer(HelpModel, function Help(vm) {
  return (
    <div>
      <a
        ref={mergeRefs(
          attributes({ [vm.props.attribute ?? '']: 'Help' }, [], 'own'),
          on(vm.props.event, () => vm.emit('open')),
        )}
      >
        Help
      </a>
    </div>
  )
})

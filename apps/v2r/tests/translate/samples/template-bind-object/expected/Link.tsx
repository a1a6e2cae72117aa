import { attributes } from './runtime/element'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class LinkModel extends Model {
  attributes = { href: '/help', target: '_blank' }
}

export default observer(LinkModel, function Link(vm) {
  return (
    <div>
      <a title="Fixed" ref={attributes(vm.attributes, ['title'])}>
        Link
      </a>
    </div>
  )
})

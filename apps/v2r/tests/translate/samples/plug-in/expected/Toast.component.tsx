import { Transition } from './runtime/Transition'
import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

interface ToastProps {
  text?: Untyped
}

class ToastModel extends Model<ToastProps> {
  [member: string]: Untyped
  static props = { text: undefined }

  shown = true
}

export default observer(ToastModel, function Toast(vm) {
  return (
    <Transition show={vm.shown} name="fade">
      <p role="status">{display(vm.props.text)}</p>
    </Transition>
  )
})

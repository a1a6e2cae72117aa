import { Model } from './runtime/model'
import { observer } from './runtime/observer'
import { nextTick } from './runtime/scheduler'

interface EditorProps {
  onReady?: Listener
}

class EditorModel extends Model<EditorProps> {
  editing = false

  edit() {
    this.editing = true
    nextTick(() => this.emit('ready'))
  }
}

export default observer(EditorModel, function Editor(vm) {
  return (
    <div>
      {vm.editing && <p>Editing</p>}
      <button onClick={vm.edit}>Edit</button>
    </div>
  )
})

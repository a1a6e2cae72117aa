import { display, each } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class TasksModel extends Model {
  tasks = [{ id: 1, done: false }]
}

export default observer(TasksModel, function Tasks(vm) {
  return <div>{each(vm.tasks, (task) => !task.done && <p key={task.id}>{display(task.id)}</p>)}</div>
})

import { TransitionGroup } from './runtime/TransitionGroup'
import { display, each } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class QueueModel extends Model {
  jobs = ['build']
}

export default observer(QueueModel, function Queue(vm) {
  return (
    <div>
      <TransitionGroup name="slide" tag="ul">
        {each(vm.jobs, (job) => (
          <li key={job}>{display(job)}</li>
        ))}
      </TransitionGroup>
    </div>
  )
})

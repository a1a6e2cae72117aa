import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

import './Note.css'

export default observer(function Note(props: CommonProps) {
  return inheritProps(
    props,
    <p className="note" data-s-18f77769>
      <a data-s-18f77769>Note</a>
    </p>,
  )
})

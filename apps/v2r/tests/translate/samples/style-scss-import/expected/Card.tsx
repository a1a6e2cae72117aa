import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

import './Card.scss'

export default observer(function Card(props: CommonProps) {
  return inheritProps(props, <div className="card">Card</div>)
})

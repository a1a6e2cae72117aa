import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'
import { inScope, renderSlot } from './runtime/slots'

import './Frame.css'

export default observer(function Frame({ children, ...rest }: CommonProps) {
  return inheritProps(
    rest,
    <div className="frame" data-s-e5ee688c>
      {inScope('data-s-e5ee688c', renderSlot(children))}
    </div>,
  )
})

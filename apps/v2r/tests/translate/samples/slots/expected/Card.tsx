import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'
import { inScope, renderSlot } from './runtime/slots'

import './Card.css'

export default observer(function Card({ slots, children, ...rest }: CommonProps) {
  return inheritProps(
    rest,
    <section data-s-b16b16a2>
      {inScope('data-s-b16b16a2', renderSlot(slots?.head)) ?? 'No title'}
      {inScope('data-s-b16b16a2', renderSlot(children, { open: true }))}
      {inScope('data-s-b16b16a2', renderSlot(slots?.foot))}
    </section>,
  )
})

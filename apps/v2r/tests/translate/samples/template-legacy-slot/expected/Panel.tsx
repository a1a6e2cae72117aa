import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'
import { renderSlot } from './runtime/slots'

export default observer(function Panel({ slots, ...rest }: CommonProps) {
  return inheritProps(
    rest,
    <section>
      {renderSlot(slots?.title)}
      {renderSlot(slots?.footer, { year: 2020 })}
    </section>,
  )
})

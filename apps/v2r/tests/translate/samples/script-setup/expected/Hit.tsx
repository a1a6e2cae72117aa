import { functional } from './runtime/h'
import { classNames, display } from './runtime/markup'
import { domListeners } from './runtime/props'

export default functional(
  (_h: unknown, context: Untyped) => {
    return (
      <p className={classNames({ wide: context.props.wide })} {...domListeners(context.listeners)}>
        {display(context.props.text)}
        {context.scopedSlots['after']?.({})}
      </p>
    )
  },
  { text: undefined, wide: false },
  { flags: ['wide'] },
)

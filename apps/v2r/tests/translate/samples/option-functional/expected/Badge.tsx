import { functional } from './runtime/h'
import { display } from './runtime/markup'

export default functional((_h: unknown, context: Untyped) => {
  return <b>{display(context.props.text)}</b>
})

import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

interface StatusProps extends CommonProps {
  count: number
}

export default observer(function Status({ count, ...rest }: StatusProps) {
  return inheritProps(
    rest,
    <div>
      {count === 0 ? <p>Empty</p> : count === 1 ? <p>One</p> : <p>Many</p>}
      {count ? <b>Not zero</b> : null}
    </div>,
  )
})

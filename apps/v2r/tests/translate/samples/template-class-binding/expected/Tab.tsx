import { classNames } from './runtime/markup'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

interface TabProps extends CommonProps {
  active?: boolean
  size?: string
}

export default observer(function Tab({ active = false, size = 'small', ...rest }: TabProps) {
  return inheritProps(
    rest,
    <div>
      <a className={classNames('tab', { active, 'is-idle': !active })}>One</a>
      <a className={classNames(size, { active })}>Two</a>
    </div>,
  )
})

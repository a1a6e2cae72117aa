import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

import logoUrl from './logo.svg'

export default observer(function Logo(props: CommonProps) {
  return inheritProps(
    props,
    <div>
      <img src={logoUrl} alt="Static" />
      <img src={logoUrl} alt="Required" />
    </div>,
  )
})

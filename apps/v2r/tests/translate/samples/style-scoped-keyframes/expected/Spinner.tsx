import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

import './Spinner.css'

export default observer(function Spinner(props: CommonProps) {
  return inheritProps(props, <i className="spinner" data-s-5c72cd76 />)
})

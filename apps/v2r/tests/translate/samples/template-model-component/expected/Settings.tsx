import { useState } from 'react'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'
import Toggle from './Toggle'

export default observer(function Settings(props: CommonProps) {
  const [enabled, setEnabled] = useState(false)

  return inheritProps(
    props,
    <div>
      <Toggle checked={enabled} onChange={(value: Untyped) => setEnabled(value)} />
    </div>,
  )
})

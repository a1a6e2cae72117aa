import { useState } from 'react'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'
import Drawer from './Drawer'

export default observer(function Page(props: CommonProps) {
  const [open, setOpen] = useState(true)

  return inheritProps(
    props,
    <div>
      <Drawer open={open} onUpdateOpen={(value: Untyped) => setOpen(value)} />
    </div>,
  )
})

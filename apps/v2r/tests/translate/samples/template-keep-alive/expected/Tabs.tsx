import { KeepAlive } from './runtime/KeepAlive'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'
import Editor from './Editor'

interface TabsProps extends CommonProps {
  editing?: boolean
}

export default observer(function Tabs({ editing = false, ...rest }: TabsProps) {
  return inheritProps(
    rest,
    <div>
      <KeepAlive>{editing ? <Editor /> : null}</KeepAlive>
    </div>,
  )
})

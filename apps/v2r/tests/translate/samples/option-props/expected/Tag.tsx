import { display } from './runtime/markup'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

interface TagProps extends CommonProps {
  label: string
  size: number | string
  colors?: Untyped[]
  closable?: boolean
}

export default observer(function Tag({ label, size, colors = [], closable = false, ...rest }: TagProps) {
  return inheritProps(
    rest,
    <div>
      <p>
        {display(label)} {display(size)} {colors.length} {display(closable)}
      </p>
    </div>,
  )
})

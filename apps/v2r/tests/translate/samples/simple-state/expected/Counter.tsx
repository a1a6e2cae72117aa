import { useState } from 'react'
import { bindText } from './runtime/fields'
import { display } from './runtime/markup'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

interface CounterProps extends CommonProps {
  // How much one click changes.
  step?: number
}

export default observer(function Counter({ step = 1, ...rest }: CounterProps) {
  const [count, setCount] = useState(0)
  const [label, setLabel] = useState('')

  function limit() {
    return step * 10
  }

  function raise() {
    if (count < limit()) setCount(count + step)
  }

  return inheritProps(
    rest,
    <div className="counter">
      {/* The step is fixed by the parent. */}
      <button disabled={count <= 0} onClick={() => setCount(count - step)}>
        Less
      </button>
      <output>
        {count} of {display(limit())}
      </output>
      <button onClick={raise}>More</button>
      <input placeholder="Name it" ref={bindText(label, (value) => setLabel(value), { trim: true })} />
    </div>,
  )
})

import { useState } from 'react'
import { bindSelect } from './runtime/fields'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

export default observer(function Unit(props: CommonProps) {
  const [unit, setUnit] = useState('kg')

  return inheritProps(
    props,
    <div>
      <select ref={bindSelect(unit, (value) => setUnit(value))}>
        <option value="kg">Kilograms</option>
        <option value="lb">Pounds</option>
      </select>
    </div>,
  )
})

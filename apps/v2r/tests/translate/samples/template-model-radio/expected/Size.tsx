import { useState } from 'react'
import { bindRadio } from './runtime/fields'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

export default observer(function Size(props: CommonProps) {
  const [size, setSize] = useState('small')

  return inheritProps(
    props,
    <div>
      <input type="radio" defaultValue="small" ref={bindRadio(size, (value) => setSize(value), { value: 'small' })} />
      <input type="radio" defaultValue="large" ref={bindRadio(size, (value) => setSize(value), { value: 'large' })} />
    </div>,
  )
})

import { useState } from 'react'
import { bindText } from './runtime/fields'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

export default observer(function Order(props: CommonProps) {
  const [quantity, setQuantity] = useState(1)
  const [note, setNote] = useState('')

  return inheritProps(
    props,
    <div>
      <input ref={bindText(quantity, (value) => setQuantity(value), { number: true })} />
      <textarea ref={bindText(note, (value) => setNote(value), { lazy: true })} />
    </div>,
  )
})

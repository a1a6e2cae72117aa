import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

export default observer(function Field(props: CommonProps) {
  return inheritProps(
    props,
    <div>
      <label htmlFor="code" tabIndex={0} aria-label="Code" data-kind="text">
        Code
      </label>
      <input id="code" readOnly maxLength={4} autoComplete="off" />
    </div>,
  )
})

import { firstTime } from './runtime/events'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

interface ActionsProps extends CommonProps {
  onSave?: Listener
}

export default observer(function Actions({ onSave, ...rest }: ActionsProps) {
  function save() {
    onSave?.()
  }

  return inheritProps(
    rest,
    <div>
      <form
        onSubmit={(event) => {
          event.preventDefault()
          return save()
        }}
      >
        <button
          onClick={(event) => {
            event.stopPropagation()
            return save()
          }}
        >
          Save
        </button>
      </form>
      <p
        onClick={(event) => {
          if (event.target !== event.currentTarget) return
          return save()
        }}
      >
        Self
      </p>
      <button
        onClick={(event) => {
          if (!firstTime(event.currentTarget, 'click')) return
          return save()
        }}
      >
        Once
      </button>
    </div>,
  )
})

import { display, each } from './runtime/markup'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'
import { renderSlot } from './runtime/slots'
import Card from './Card'

interface PageProps extends CommonProps {
  draft: Untyped
  columns: Untyped
}

export default observer(function Page({ draft, columns, children, ...rest }: PageProps) {
  return inheritProps(
    rest,
    <Card
      slots={{
        head: draft ? <h2>Draft</h2> : <h2>Final</h2>,
        badge: ({ size }: Untyped) => (draft ? <span>{display(size)}</span> : null),
        ...Object.assign(
          {},
          ...each(columns, (name): Untyped => ({ [name]: ({ row = {} }: Untyped) => <>{display(row[name])}</> })),
        ),
        ...(draft ? { foot: () => <>Unsaved</> } : { note: () => <>Saved</> }),
      }}
    >
      {/* Passed through. */}
      <Card>{({ open }: Untyped) => renderSlot(children, { open })}</Card>
    </Card>,
  )
})

import { Button } from '@acme/design'
import { notify } from '@acme/foundation'

export default function Help() {
  return (
    <section>
      <h1>Help</h1>
      <Button onClick={() => notify('Somebody will call you')}>Ask for a call</Button>
    </section>
  )
}

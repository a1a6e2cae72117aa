import { display } from './runtime/markup'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

interface GreetingProps extends CommonProps {
  name: string
}

export default observer(function Greeting({ name, ...rest }: GreetingProps) {
  return inheritProps(rest, <section className="greeting">{name ? <p>Hello {display(name)}</p> : null}</section>)
})

import { display } from './runtime/markup'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { inheritProps } from './runtime/root'

interface ArticleProps extends CommonProps {
  title: string
  body: string
}

export default observer(function Article({ title, body, ...rest }: ArticleProps) {
  return inheritProps(
    rest,
    <div>
      <h1>{display(title)}</h1>
      <p dangerouslySetInnerHTML={{ __html: display(body) }} />
    </div>,
  )
})

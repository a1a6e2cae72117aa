import { attributes, followDefaultValue, inlineStyle } from './runtime/element'
import { observer } from './runtime/observer'
import { type CommonProps } from './runtime/props'
import { mergeRefs } from './runtime/refs'
import { inheritProps } from './runtime/root'

const Font = 'font' as Untyped

const Center = 'center' as Untyped

export default observer(function Notice(props: CommonProps) {
  return inheritProps(
    props,
    <div
      {...{ colour: 'red' }}
      title={'say "hi" & go'}
      ref={mergeRefs(
        attributes({ onclick: 'track()' }, [], 'own'),
        inlineStyle({ '--gap': '2px', color: 'red !important' }),
      )}
    >
      {/* ends * / early */}
      <p>a &lt; b &amp;&amp; &#123;c&#125; "d" \n `e` $&#123;f&#125; 你好&nbsp;世界</p>
      <p>{'// not a comment'}</p>
      <pre>{'  two\nlines'}</pre>
      <ul>
        <li>one</li>
        <li>two</li>
      </ul>
      <Center>
        <Font color="red">old</Font>
      </Center>
      <textarea ref={followDefaultValue()} defaultValue={'first ' + (1 + 1)} />
    </div>,
  )
})

import { Fragment } from 'react'
import { display, each } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

class TermsModel extends Model {
  terms = ['tree']
}

export default observer(TermsModel, function Terms(vm) {
  return (
    <div>
      {each(vm.terms, (term) => (
        <Fragment key={term + '-name'}>
          <dt key={term + '-name'}>{display(term)}</dt>
          <dd key={term + '-length'}>{term.length}</dd>
        </Fragment>
      ))}
    </div>
  )
})

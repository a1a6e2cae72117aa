// TODO(not migrated): line 2 of the source. The directive v-tooltip has no mapping.
// TODO(not migrated): line 3 of the source. The import vue2-datepicker works only with Vue and has no mapping.
// TODO(not migrated): line 4 of the source. The tag <fancy-table> has no mapping.
// TODO(not migrated): line 5 of the source. The filter fromNow is registered outside the given files.
// TODO(not migrated): line 5 of the source. The file does not parse: `rows[` is no expression.
// TODO(not migrated): line 11 of the source. The import ../outside is outside the given files.
// TODO(not migrated): line 15 of the source. The component option delimiters has no translation in this form.
// TODO(not migrated): line 18 of the source. $ga comes from a plug-in that has no mapping.
// TODO(not migrated): line 18 of the source. _vnode reaches into Vue's internals.
// TODO(not migrated): line 23 of the source. The custom block <graphql> needs a loader of its own.
import { directive } from './runtime/directive'
import { NotMigrated, notMigrated } from './runtime/gap'
import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

const load: Untyped = notMigrated('../outside')

notMigrated('delimiters')

class GapsModel extends Model {
  day: Untyped = null
  rows = load()
  hint = 'Pick one'

  mounted() {
    notMigrated('$ga').page(notMigrated('_vnode').tag)
  }
}

export default observer(GapsModel, function Gaps(vm) {
  return (
    <div ref={directive(vm, notMigrated('tooltip'), { value: vm.hint })}>
      <NotMigrated what="date-picker" boundValue={{ value: vm.day, set: (value: Untyped) => (vm.day = value) }} />
      <NotMigrated what="fancy-table" rows={vm.rows}>
        Empty
      </NotMigrated>
      <p>
        {display(notMigrated('fromNow')(vm.day))} {display(notMigrated('`rows[` is no expression'))}
      </p>
    </div>
  )
})

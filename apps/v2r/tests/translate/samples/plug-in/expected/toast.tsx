import { app } from './runtime/app'
import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

import Toast from './Toast.component'

const ToastConstructor = app.extend(Toast)

export const paging = (size: Untyped) => {
  class Paging extends Model {
    [member: string]: Untyped

    page = 1
    size = size

    next() {
      this.page++
    }
  }

  return Paging
}

export default {
  install(app: Untyped) {
    class ToastMixin extends Model {
      [member: string]: Untyped

      created() {
        if (this.$options.greeting) this.$toast(this.$options.greeting)
      }
    }

    app.mixin(ToastMixin)

    interface HelloThereProps {
      who?: Untyped
    }

    class HelloThereModel extends Model<HelloThereProps> {
      static props = { who: undefined }
    }

    app.component(
      'hello-there',
      observer(HelloThereModel, function HelloThere(vm) {
        return <b>Hello {display(vm.props.who)}</b>
      }),
    )
    app.globals.$toast = function (text: Untyped) {
      const toast = new ToastConstructor({ propsData: { text } }).$mount()
      document.body.appendChild(toast.$el)
    }
  },
}

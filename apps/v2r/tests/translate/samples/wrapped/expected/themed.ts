import { Model } from './runtime/model'
import { withMixin } from './runtime/withMixin'
import './merge.js'

export default function (options: Untyped) {
  interface DefaultsProps {
    theme?: string
  }

  class Defaults extends Model<DefaultsProps> {
    [member: string]: Untyped
    static props = { theme: undefined }

    get dark() {
      return this.props.theme === 'dark'
    }
  }

  const defaults = Defaults
  return withMixin(defaults, options)
}

import merge from './merge'

export default function (options) {
  const defaults = { props: { theme: String }, computed: { dark() { return this.theme === 'dark' } } }
  return merge(defaults, options)
}

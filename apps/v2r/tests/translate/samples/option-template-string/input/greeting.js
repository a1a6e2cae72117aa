export default {
  props: { name: String },
  template: '<p>Hello {{ name }}</p>'
}

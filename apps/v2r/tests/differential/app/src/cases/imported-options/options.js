export const data = () => ({ count: 0 })
export const methods = { increment() { this.count++ } }
export const watch = { count(value) { console.log('watched', value) } }
export const provide = { unit: 'kg' }
export function mounted() {
  const unwatch = this.$watch('count', value => {
    unwatch()
    console.log('once', value)
  })
}

export function createField(name) {
  const result = {
    data() {
      const value = name.length
      return { [name]: value }
    }
  }
  return result
}

export const createSizeMixin = size => ({ props: { size: { default: size } } })

import { display } from './runtime/markup'
import { Model } from './runtime/model'
import { observer } from './runtime/observer'

interface Vote {
  score: number
}

interface RatingProps {
  title: string
  value?: number
}

class RatingModel extends Model<RatingProps> {
  static options = { name: 'Rating' }
  static props = { title: undefined, value: 0 }
  static uncached = ['root']

  // Newest last.
  votes: Vote[] = []

  get score() {
    return this.props.value
  }
  set score(value) {
    this.$emit('update:value', value)
  }

  get root() {
    return this.$refs.root
  }

  get user() {
    return this.$store.state.account.name
  }

  get stars(): string {
    return '*'.repeat(this.score)
  }

  watch() {
    this.$watch(() => this.$route, this.onRoute, { immediate: true })
  }

  onRoute(route: Untyped) {
    this.votes = [{ score: route.path.length }] as Vote[]
  }

  pick(...args: Untyped[]) {
    return this.$emitResult(
      'picked',
      (
        ((score: number) => {
          this.score = score
          return this.root.id
        }) as Listener
      )(...args),
      args,
    )
  }
}

export default observer(RatingModel, function Rating(vm) {
  return (
    <p ref={vm.$ref('root')} onClick={() => vm.pick(vm.score + 1)}>
      {display(vm.props.title)}: {display(vm.score)} {display(vm.stars)} {display(vm.user)}
    </p>
  )
})

<template>
  <p ref="root" @click="pick(score + 1)">{{ title }}: {{ score }} {{ stars }} {{ user }}</p>
</template>

<script lang="ts">
import { Component, Emit, Prop, PropSync, Ref, Vue, Watch } from 'vue-property-decorator'
import { namespace } from 'vuex-class'
import { Route } from 'vue-router'

const account = namespace('account')

interface Vote {
  score: number
}

@Component({ name: 'Rating' })
export default class Rating extends Vue {
  @Prop({ required: true }) private readonly title!: string
  @PropSync('value', { default: 0 }) score!: number
  @Ref() readonly root!: HTMLElement
  @account.State('name') user!: string

  // Newest last.
  private votes: Vote[] = []

  get stars(): string {
    return '*'.repeat(this.score)
  }

  @Watch('$route', { immediate: true })
  private onRoute(route: Route) {
    this.votes = <Vote[]>[{ score: route.path.length }]
  }

  @Emit('picked')
  pick(score: number) {
    this.score = score
    return this.root.id
  }
}
</script>

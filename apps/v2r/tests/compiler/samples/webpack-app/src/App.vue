<template>
  <main>
    <p id="branded" :style="{ backgroundColor: palette.paper }">Depot</p>
    <p id="bound" :class="$style.loud">Bound</p>
    <img id="fixed" src="./assets/small.svg">
    <img id="chosen" :src="require(`@/assets/${size}.svg`)">
    <Badge />
    <Note />
    <component :is="page" v-for="(page, index) in pages" :key="index" />
  </main>
</template>

<script>
import palette from './styles/palette.scss'

const loadView = view => () => import(`@/views/${view}`)

export default {
  data() {
    return {
      palette,
      size: 'large',
      gap: '7px',
      pages: [
        loadView('orders/index'),
        resolve => require(['./views/Stock.vue'], resolve),
        resolve => require.ensure([], () => resolve(require('./views/Returns')), 'returns')
      ]
    }
  }
}
</script>

<style lang="scss" scoped>
main {
  p { color: $brand; width: calc(100%-10px); }
  /deep/ .badge b { color: rgb(0, 0, 200); }
  >>> .note b { color: rgb(0, 200, 0); }
}
#bound { margin-left: v-bind(gap); }
</style>

<style module>
.loud { font-weight: 700; *zoom: 1; }
:global(#bound) { background-image: linear-gradient(red, blue 100%); }
</style>

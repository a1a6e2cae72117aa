<template>
  <div>
    <button v-for="n in 3" :id="'tab' + n" :key="n" @click="id = n">{{ n }}</button>
    <button id="still" @click="id = 0">still</button>
    <button id="include" @click="include = include.length > 1 ? ['Still'] : ['Pane', 'Still']">include</button>
    <button id="all" @click="shown = !shown">all</button>
    <button id="clock" @click="clock++">clock</button>
    <hr v-if="clock % 2" />
    <keep-alive v-if="shown" :include="include">
      <Pane v-if="id" :id="id" :key="id" :clock="clock" />
      <Still v-else />
    </keep-alive>
    <hr />
    <keep-alive max="1"><Pane v-if="clock % 2" id="limited" /><Still v-else /></keep-alive>
  </div>
</template>
<script>
import Pane from './Pane.vue'
import Still from './Still.vue'
export default { components: { Pane, Still }, data: () => ({ id: 1, clock: 0, shown: true, include: ['Pane', 'Still'] }) }
</script>

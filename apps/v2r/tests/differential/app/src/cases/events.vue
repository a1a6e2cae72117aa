<template>
  <div @click="note('outer')" @click.capture="note('capture')">
    <button @click.stop="note('stopped')">stop</button>
    <button @click.once="note('once')">once</button>
    <p data-control @click.self="note('self')"><b data-control>inner</b></p>
    <a href="#nowhere" @click.prevent="note('prevented')">link</a>
    <button @click="emit">bus</button>
    <button @click="bus.$off('ping')">off</button>
    <button v-on="{ click: [first, second] }">several</button>
    <button @[type]="note('dynamic')">dynamic</button>
    <button @click="type = type ? null : 'click'">switch</button>
    <form @submit.prevent="note('submit')"><button>submit</button></form>
    <button disabled @click="note('disabled')">disabled</button>
    <button @click="later">later</button>
  </div>
</template>
<script>
import Vue from 'vue'
export default {
  data: () => ({ bus: new Vue(), type: 'click' }),
  created() {
    this.bus.$on(['ping', 'pong'], (...values) => console.log('on', values))
    this.bus.$once('ping', value => console.log('once', value))
  },
  methods: {
    note: text => console.log(text),
    first: event => console.log('first', event.type, event instanceof MouseEvent),
    second: event => console.log('second', event.currentTarget.tagName),
    emit() {
      this.bus.$emit('ping', 1, 2).$emit('pong')
    },
    later(event) {
      setTimeout(() => console.log(event.target.tagName), 10)
    },
  },
}
</script>

<template>
  <div>
    <p id="client">{{ $http === axios }} {{ $http.defaults.baseURL }}</p>
    <button id="store" @click="$store.commit('click')">{{ $store.state.kept.clicks }} {{ $store.state.lost }}</button>
    <button id="cookies" @click="bake">Cookies</button>
    <button id="copy" v-clipboard:copy="'clicks ' + $store.state.lost" v-clipboard:success="copied">Copy</button>
    <button id="copy-text" @click="$copyText('by hand').then(copied)">Copy text</button>
    <button id="cookie" @click="bakeOne">Cookie</button>
    <svg-icon id="dot" name="dot" color="red r-blue" dir="up" @click="note('dot')" />
    <svg-icon id="big" name="dot" scale="2" :fill="false" />
    <count-to id="count" :end-val="12345.678" :decimals="1" :duration="80" prefix="$" @callback="note('counted')" />
    <draggable v-model="todo" group="tasks" :force-fallback="true" @change="note">
      <h2 slot="header">To do</h2>
      <p v-for="task in todo" :id="task" :key="task">{{ task }}</p>
    </draggable>
    <draggable :list="done" tag="section" group="tasks" :force-fallback="true" @change="note">
      <transition-group tag="div">
        <p v-for="task in done" :id="task" :key="task">{{ task }}</p>
      </transition-group>
    </draggable>
    <pre id="lists">{{ todo.join() }} / {{ done.join() }}</pre>
    <pre id="notes">{{ notes.join('\n') }}</pre>
  </div>
</template>

<script>
import CountTo from 'vue-count-to'
import draggable from 'vuedraggable'

export default {
  components: { CountTo, draggable },
  data: () => ({ todo: ['wash', 'dry', 'fold'], done: ['sort'], notes: [] }),
  methods: {
    note(value) {
      this.notes.push(JSON.stringify(value))
    },
    copied(event) {
      this.note(event.text)
    },
    bakeOne() {
      this.$cookie.set('token', 'a b;c', { expires: '1h' })
      this.$cookie.set('old', 1, 7)
      this.$cookie.delete('old')
      this.note([this.$cookie.get('token'), this.$cookie.get('old')])
    },
    bake() {
      this.$cookies.set('a b', { n: [1] }, '2h').set('plain', 'x=y; z').set('gone', 1)
      this.note([this.$cookies.remove('gone'), this.$cookies.remove('gone'), this.$cookies.keys()])
      this.note(['a b', 'plain', 'gone'].map(key => this.$cookies.get(key)))
    }
  }
}
</script>

<script>
import Vue from 'vue'
const debounce = action => {
  let timer
  return function (...values) {
    clearTimeout(timer)
    timer = setTimeout(() => action.apply(this, values), 50)
  }
}
export default {
  sockets: { connect: () => console.log('never') },
  data() {
    const self = this
    const check = (value, done) => done(value === this.form.name)
    return { form: { name: 'a' }, count: 0, check, actions: [{ run: () => self.count++ }], handler: this.bump }
  },
  computed: {
    double: vm => vm.count * 2,
    times() {
      return factor => this.count * factor
    },
  },
  watch: {
    count: debounce(function (now) {
      console.log('debounced', now, this.form.name)
    }),
  },
  methods: {
    bump() {
      this.count++
    },
    slow: debounce(function () {
      this.bump()
    }),
    unmarked() {
      const name = 'bump'
      this.form.name = String(this.count)
      this[name]()
      this.undeclared = this.count
      this.form.missing = 1
      const { form, double } = this
      console.log(form, double, this.undeclared)
    },
    callbacks() {
      var that = this
      ;[1, 2].forEach(function (step) {
        this.count += step
      }, this)
      setTimeout(function () {
        that.bump()
      })
      setTimeout(function () { this.bump() }.bind(this))
      this.$nextTick(function () {
        console.log(this.count)
      })
      Vue.nextTick(() => Vue.set(this.form, 'late', this.count))
      this.check('a', console.log)
    },
    copy() {
      this.form = Object.assign({}, this.form, { copied: true })
      console.log(JSON.parse(JSON.stringify(this.$data.form)), this.$options.methods.bump.call(this))
    },
  },
}
</script>
<template>
  <div>
    {{ count }} {{ double }} {{ times(3) }} {{ form }}
    <button @click="slow(), slow()">slow</button><button @click="unmarked">unmarked</button><button @click="callbacks">callbacks</button>
    <button @click="actions[0].run">action</button><button @click="handler">handler</button><button @click="copy">copy</button>
    <button @click="if (count > 3) count = 0">statement</button><button @click="() => bump()">arrow</button><button @click="count > 1 && bump()">and</button>
  </div>
</template>

<template>
  <div>
    <button @click="n++">count</button>
    <button @click="shown = !shown">toggle</button>
    <p v-if="shown" key="traced" v-trace:side.loud="n">{{ n }}</p>
    <ul v-if="shown" key="list">
      <li v-if="n % 2" key="before">before</li>
      <li key="fixed">fixed</li>
      <li v-deny>denied</li>
    </ul>
    <div v-if="shown" key="moved" v-to-body><button @click="n++">moved {{ n }}</button></div>
    <p v-once>{{ n }}</p>
    <p v-pre>{{ n }}</p>
    <p v-text="n" /><p v-html="'<b>' + n + '</b>'" />
    <p v-classy :class="{ fixed: true }" :title="n" />
  </div>
</template>
<script>
const trace = hook => (element, { value, oldValue, arg, modifiers, expression, name }, { context }) =>
  console.log(hook, name, value, oldValue, arg, modifiers, expression, context.n, hook === 'inserted' && element.isConnected)
export default {
  directives: {
    trace: { bind: trace('bind'), inserted: trace('inserted'), update: trace('update'), componentUpdated: trace('done'), unbind: trace('unbind') },
    deny: { inserted: element => element.parentNode.removeChild(element) },
    toBody: { inserted: element => document.body.appendChild(element) },
    classy: { inserted: element => element.classList.add('added') },
  },
  data: () => ({ n: 0, shown: true }),
}
</script>

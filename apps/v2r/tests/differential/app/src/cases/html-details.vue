<template>
  <div>
    <button @click="on = !on">toggle</button>
    <textarea rows="2">fixed text</textarea>
    <select><option>a</option><option selected>b</option></select>
    <select :value="on ? 'y' : 'x'" @change="note($event.target.value)"><option value="x">x</option><option value="y">y</option></select>
    <input type="checkbox" checked :indeterminate.prop="on" /><input type="radio" :disabled="on ? '' : null" />
    <p contenteditable :draggable="on" :spellcheck="on" :aria-hidden="on" :tabindex="-1" />
    <label for="name" accesskey="n" class="  a   b " style="margin : 0;--tone:red;">name</label>
    <p :style="[{ width: on ? 10 : '5px', 'z-index': 2, opacity: 0 }, on && { color: 'red !important' }]" :class="[on && 'a', ['b', { c: on }], null]" />
    <pre>
 kept   {{ on }}
</pre>
    <p>&nbsp;&copy; {{ '{' }}a} "q" 'r' \ {{ null }}{{ undefined }}{{ 0 }}{{ NaN }}{{ [on] }} <!-- note --> a  <b>b</b> <i>c</i></p>
    <table><tbody><tr v-for="row in 2" :key="row"><td :colspan="row" align="left">{{ row }}</td></tr></tbody></table>
    <p v-for="(letter, index) in 'ab'" :key="letter">{{ index }}{{ letter }}</p>
    <p v-for="({ a, b = 2 }, key, index) of { x: { a: 1 } }" :key="key">{{ a }}{{ b }}{{ key }}{{ index }}</p>
    <p v-for="n in 4" v-if="n % 2 === Number(on)" :key="'n' + n">{{ n }}</p>
    <p v-if="0">zero</p><p v-if="''">empty</p><p v-if="[].length">none</p>
    <a href="javascript:;" @click="note('script link')">link</a>
    <p v-for="hint in [on]" :title="hint" />
    <center><font color="red">old</font></center>
  </div>
</template>
<script>
export default { data: () => ({ on: false }), methods: { note: text => console.log(text) } }
</script>

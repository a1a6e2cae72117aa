<template>
  <p @keydown="note('above')">
    <input id="field" @keydown.enter.exact="note('enter')" @keydown.ctrl.enter="note('ctrl enter')" @keydown.esc.stop="note('esc')" @keydown.delete="note('delete')" @keydown.page-down="note('page')" @keydown.65="note('a')" @keydown.up.down.prevent="note($event.defaultPrevented)" />
    <b id="mouse" @click.right.prevent="note('right')" @click.middle="note('middle')" @click.left.shift="note('shift')" @dblclick="note('double')" @wheel.prevent="note($event.defaultPrevented)" @focus="note('focus')" />
  </p>
</template>
<script>
export default { methods: { note: value => console.log(value) } }
</script>

<template>
  <li>
    <button @click="open = !open">{{ node.name }} at {{ depth }}</button>
    <ul v-if="open && node.children">
      <tree v-for="child in node.children" :key="child.name" :node="child" :depth="depth + 1" @pick="$emit('pick', $event)" />
    </ul>
    <button v-else @click="$emit('pick', node)">pick</button>
  </li>
</template>
<script>
export default { name: 'Tree', props: { node: Object, depth: { default: 0 } }, data: () => ({ open: false }) }
</script>

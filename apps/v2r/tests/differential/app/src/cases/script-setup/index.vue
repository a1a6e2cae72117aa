<template>
  <div ref="root">
    <button @click="count++, count++">{{ count }} {{ double }}</button>
    <button @click="double = 2">write</button>
    <button @click="state.items.push(count)">{{ state }}</button>
    <button @click="poke">{{ shallow.n }}</button>
    <button @click="scope.stop()">stop</button>
    <Child v-if="count < 9" ref="child" :size.sync="count" :title="'t' + count">slot</Child>
  </div>
</template>
<script setup>
import { computed, effectScope, getCurrentInstance, isReactive, isRef, nextTick, onMounted, provide, reactive, readonly } from 'vue'
import { ref, set, shallowRef, triggerRef, unref, watch, watchEffect } from 'vue'
import Child from './Child.vue'

const [root, child] = [ref(), ref()]
const count = ref(0)
const double = computed({ get: () => count.value * 2, set: value => (count.value = value / 2) })
const state = reactive({ items: [], count })
const shallow = shallowRef({ n: 0 })
const scope = effectScope()
const { proxy } = getCurrentInstance()
provide('theme', readonly(count))

watch(count, (now, before, onCleanup) => {
  console.log('pre', before, now, root.value.firstChild.textContent)
  onCleanup(() => console.log('cleanup', now))
})
watch(count, () => console.log('post', root.value.firstChild.textContent), { flush: 'post' })
watch(count, now => console.log('sync', now), { flush: 'sync' })
watch([double, () => state.items.length], (now, before) => console.log('both', before, now), { immediate: true })
watch(state, () => console.log('state'))
watch(shallow, () => console.log('shallow'))
scope.run(() => watchEffect(() => console.log('effect', count.value)))
onMounted(() => console.log(child.value.hello(), proxy.$el === root.value, isRef(double), isReactive(state), unref(count)))

async function poke() {
  shallow.value.n++
  triggerRef(shallow)
  set(state, 'extra', shallow.value.n)
  await nextTick()
  console.log(root.value.textContent.replace(/\s+/g, ''))
}
</script>

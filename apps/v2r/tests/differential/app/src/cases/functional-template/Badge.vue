<template functional>
  <button :class="['badge', data.class, data.staticClass]" v-bind="data.attrs" v-on="listeners">{{ props.count }} <slot /> <slot name="end" /> {{ $options.unit }}</button>
</template>
<script>
export default { props: { count: { default: 5 } }, unit: 'kg' }
</script>

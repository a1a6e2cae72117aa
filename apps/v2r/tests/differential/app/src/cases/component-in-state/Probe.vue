<template>
  <p>{{ element ? 'has element' : 'no element' }}</p>
</template>
<script>
export default { props: ['element'], mounted() {} }
</script>

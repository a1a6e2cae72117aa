<template>
  <p>{{ $t('hello', { name: 'local' }) }} {{ $t('menu.file') }}</p>
</template>
<script>
export default { i18n: { messages: { en: { hello: 'Own {name}' }, de: { hello: 'Eigen {name}' } } } }
</script>

<template>
  <div>
    <button @click="$i18n.locale = $i18n.locale === 'en' ? 'de-CH' : 'en'">{{ $i18n.locale }} {{ $i18n.availableLocales }}</button>
    <button @click="$i18n.mergeLocaleMessage('en', { menu: { edit: 'Edit' } })">{{ $t('menu.edit') }} {{ $te('menu.edit') }}</button>
    <button @click="count++">{{ $tc('apples', count) }} {{ $tc('cars', count, { kind: 'red' }) }}</button>
    <p>{{ $t('hello', { name: '<b>' }) }} {{ $t('hello') }} {{ $t('hello', 'de', { name: 0 }) }} {{ $t('list', ['a', 'b']) }} {{ title }}</p>
    <p>{{ $t('linked') }} {{ $t('menu') }} {{ $t('days[1]') }} {{ $t('flat.key') }} {{ $t('Not: known.') }} {{ $t('made', { n: 1 }) }}</p>
    <p>{{ $n(1234.5) }} {{ $n(3, 'money') }} {{ $d(new Date(2020, 1, 3), 'short') }} {{ $n(0.5, { style: 'percent' }) }}</p>
    <p v-t="'menu.file'" /><p v-t="{ path: 'apples', choice: count }" />
    <i18n path="terms" tag="label" class="terms"><template #link><a>{{ count }}</a></template></i18n>
    <i18n path="list"><b>x</b> <i>y</i></i18n>
    <Local />
  </div>
</template>
<script>
import Local from './Local.vue'
export default {
  components: { Local },
  data: () => ({ count: 0 }),
  computed: {
    title() {
      return this.$t('menu.file')
    },
  },
}
</script>

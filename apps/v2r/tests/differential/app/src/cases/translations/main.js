import Vue from 'vue'
import VueI18n from 'vue-i18n'
import App from './App.vue'

Vue.use(VueI18n)
const i18n = new VueI18n({
  locale: 'en',
  fallbackLocale: 'en',
  messages: {
    en: {
      hello: 'Hello {name}, %{name} 100%',
      list: '{1} and {0}',
      linked: '@.upper:menu.file and @:(menu.file).',
      menu: { file: 'File' },
      days: ['Mon', 'Tue'],
      'flat.key': 'Flat',
      apples: 'no apples | one apple | {count} apples',
      cars: '{kind} car | {n} {kind} cars',
      terms: 'Accept {link} now',
      made: context => `made ${context.named('n')}`,
    },
    de: { hello: 'Hallo {name}', menu: { file: 'Datei' } },
  },
  numberFormats: { en: { money: { style: 'currency', currency: 'USD' } } },
  dateTimeFormats: { en: { short: { month: 'short', day: 'numeric' } }, de: { short: { month: 'long' } } },
})
console.log(i18n.t('menu.file'), i18n.getLocaleMessage('de'))
new Vue({ i18n, render: h => h(App) }).$mount('#app')

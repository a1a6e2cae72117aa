export const loadMessages = (locale) => import(`./messages/${locale}.js`)

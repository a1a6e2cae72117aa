import { importFrom } from './runtime/modules'

export const loadMessages = (locale) =>
  importFrom(import.meta.glob('/src/messages/**/*.js'), `/src/messages/${locale}.js`)

import { moduleContext } from './runtime/modules'

const context = moduleContext(
  import.meta.glob('/src/messages/*.json', { eager: true, import: 'default' }),
  '/src/messages',
)

export const locales = context.keys().map((key) => context(key))

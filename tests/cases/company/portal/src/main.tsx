import { StrictMode, useSyncExternalStore, type ComponentType } from 'react'
import { createRoot } from 'react-dom/client'

// Each folder under screens/ is a route: screens/Help/index.tsx is #/help.
const screens = import.meta.glob<ComponentType>('./screens/*/index.tsx', { eager: true, import: 'default' })

function onNavigation(listener: () => void) {
  addEventListener('hashchange', listener)
  return () => removeEventListener('hashchange', listener)
}

function Portal() {
  const route = useSyncExternalStore(onNavigation, () => location.hash.replace(/^#\/?/, '') || 'help')
  const Screen = Object.entries(screens).find(([path]) => path.toLowerCase() === `./screens/${route}/index.tsx`)?.[1]
  return <main>{Screen ? <Screen /> : <p>There is no such screen.</p>}</main>
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Portal />
  </StrictMode>,
)

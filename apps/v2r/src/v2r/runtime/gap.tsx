/** Placeholders for code that was not migrated. They fail visibly when they are used. */
import type { ReactNode } from 'react'
import { renderState } from './rendering'

/** Returns a placeholder for `what` that can be imported, registered and passed, and that throws when called. */
export function notMigrated(what: string): Untyped {
  const failOnCall = () => {
    const error = new Error(`Not migrated: ${what}`)
    if (renderState.started) throw error
    // An exception during module evaluation would break every page, including those that do not use this value.
    console.error(error)
    return notMigrated(`${what}()`)
  }
  const warnOnInstall = () => console.warn(`Not migrated: ${what}`)
  const NotMigratedNotice = () => <NotMigrated what={what} />
  return new Proxy(function () {}, {
    apply: failOnCall,
    construct: failOnCall,
    get(target, name) {
      if (name === 'install') return warnOnInstall
      if (name === 'component') return NotMigratedNotice
      if (typeof name === 'symbol' || /^(then|connectToRoot|Model|\$\$typeof)$/.test(name)) return undefined
      return name in target ? Reflect.get(target, name) : notMigrated(`${what}.${name}`)
    },
  })
}

export function NotMigrated({ what }: { what: string; [prop: string]: Untyped }): ReactNode {
  return (
    <span role="alert" data-not-migrated={what} style={{ outline: '2px dashed crimson', padding: 4 }}>
      Not migrated: {what}
    </span>
  )
}

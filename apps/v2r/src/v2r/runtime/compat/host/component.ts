/** `host`: makes a hosted library's component usable in JSX. */
import { forwardRef } from 'react'
import type { Component } from '../../observer'
import { TAKES_ROOT_REF } from '../../root'
import { useVNodes } from './boundary'
import { createHostedDefinition, HOSTED, type HostOptions } from './definition'
import { createHostedVNodes } from './toVNodes'

/**
 * Returns a React component for `source`: component options, a constructor, a loader, or the name under which a plug-in
 * registers one. Its `ref` receives the library's instance.
 */
export function host<Props extends object = object>(
  source: Untyped,
  options: HostOptions = {},
): Component<Partial<Props> & Parameters<Component>[0]> {
  const definition = createHostedDefinition(source, options)
  const component: Untyped = forwardRef(function Hosted(props: Untyped, ref) {
    return useVNodes(props, (context) => createHostedVNodes(definition, props, undefined, ref, context))
  })
  const name = typeof source === 'string' ? source : (source?.options?.name ?? source?.name)
  return Object.assign(component, { displayName: name, name, [HOSTED]: definition, [TAKES_ROOT_REF]: true })
}

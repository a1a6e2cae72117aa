/** The state of a link, for `setup` functions. Unlike `RouterLink`, it compares records and parameters, not paths. */
import { computed, unref } from '../composition/refs'
import { useRoute, useRouter } from './composables'
import { interceptClick } from './RouterLink'
import type { Dictionary } from './types'

function includesParams(outer: Dictionary, inner: Dictionary): boolean {
  const serializeValue = (value: unknown) => JSON.stringify([value].flat())
  return Object.keys(inner).every((name) => serializeValue(outer[name]) === serializeValue(inner[name]))
}

export function useLink(props: { to: Untyped; replace?: Untyped }) {
  const [router, current] = [useRouter(), useRoute()]
  const resolved = computed(() => router.resolve(unref(props.to), current))
  const route = computed(() => resolved.value.route)
  const isActive = computed(() => {
    const { matched, params } = route.value
    const record = matched.at(-1)
    if (!record || !current.matched.length) return false
    // As in vue-router 3.6, a link to another record is inactive only if it is nested and the current route is not.
    const isRelated = current.matched.includes(record) || matched.length === 1 || current.matched.length > 1
    return isRelated && includesParams(current.params, params)
  })
  const isExactActive = computed(() => {
    const { matched, params } = route.value
    const isSameRecord = matched.length > 0 && matched.at(-1) === current.matched.at(-1)
    return isSameRecord && includesParams(current.params, params) && includesParams(params, current.params)
  })
  const navigate = (event?: unknown) =>
    interceptClick(event) ? router[props.replace ? 'replace' : 'push'](route.value) : Promise.resolve()
  return { href: computed(() => resolved.value.href), route, isActive, isExactActive, navigate }
}

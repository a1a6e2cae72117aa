/**
 * The release of Element that the app ran on. Where releases behave differently, the adapters follow this one, faults
 * included. Raise it to get the later behaviour.
 */
const RELEASE = '2.15.14'

export const isBefore = (release: string) => RELEASE.localeCompare(release, 'en', { numeric: true }) < 0

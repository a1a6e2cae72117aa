/** The boundary between compiled components and hosted libraries. Importing it connects `app` with `compat`. */
import './host/connect'

export { host } from './host/component'

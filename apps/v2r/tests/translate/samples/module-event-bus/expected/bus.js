import { create } from './runtime/mount'

export default create()

import { mount } from './runtime/mount'

import App from './App'

mount(<App />, '#app')

import { app } from './runtime/app'

import Logo from './Logo'

app.component('app-logo', Logo)
app.filter('upper', (text) => text.toUpperCase())
app.globals.$version = '1.0'

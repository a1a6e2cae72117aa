// Replaces the script tag from which the app's page loads Vue. Plug-ins install themselves on `window.Vue`.
import Vue from 'vue'

window.Vue = Vue

import Vue from 'vue'

export const compileRemote = (html) => Vue.compile(html)

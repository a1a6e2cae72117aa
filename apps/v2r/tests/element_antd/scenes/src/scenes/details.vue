<template>
  <div>
    <el-button v-noted="count" @click="count++">More</el-button>
    <el-button v-for="(name, at) in names" :key="at" @click.native="$log('native', name)">Row {{ at }}</el-button>
    <el-input v-model="text" @focus="$log('focus')"><i slot="suffix" id="lens" class="el-icon-search" @click="$log('lens')" /></el-input>
    <el-dropdown :hide-on-click="false" @command="$log('command', $event)">
      <span>Actions</span>
      <el-dropdown-menu slot="dropdown"><el-dropdown-item command="a">Stay</el-dropdown-item></el-dropdown-menu>
    </el-dropdown>
    <el-autocomplete v-model="city" placeholder="City" :debounce="0" :fetch-suggestions="suggest" />
    <el-switch v-model="blank" />
    <el-input placeholder="Ask" value="" @keyup.enter.native="$alert('Sure?')" />
    <el-tabs tab-position="bottom"><el-tab-pane label="Below">Above</el-tab-pane></el-tabs>
    <el-transfer v-model="moved" filterable :data="items" :left-default-checked="[1]" :right-default-checked="[3]" />
  </div>
</template>

<script>
import en from 'element-ui/lib/locale/lang/en'
import zh from 'element-ui/lib/locale/lang/zh-CN'

window.words = { en: en.el, zh: zh.el }

export default {
  directives: {
    noted: { update: (element, { value }) => (element.dataset.count = value) }
  },
  data: () => ({
    count: 0, blank: '', names: ['Al', 'Bo'], text: '', city: '', moved: [3],
    items: [1, 2, 3].map(key => ({ key, label: 'Item ' + key }))
  }),
  methods: {
    suggest(query, answer) {
      window.answer = answer
    }
  }
}
</script>

<template>
  <div>
    <codemirror
      v-if="isShown"
      id="editor"
      ref="editor"
      v-model="text"
      :options="options"
      @ready="report('ready', $event.lineCount())"
      @input="report('input', $event)"
      @focus="report('focus')"
      @cursorActivity="report('cursor', $event.getCursor().ch)"
      @before-change="(editor, change) => report('before', change.origin)"
      @keydown="(editor, event) => report('key', event.key)"
    />
    <local-editor :code="text" name="copy" placeholder="Empty" :options="{ readOnly: true, lineNumbers: false }" />
    <button @click="text = 'replaced\ntext'">replace</button>
    <button @click="options.firstLineNumber = 10">mutate options</button>
    <button @click="report($refs.editor.codemirror.getValue(), $refs.editor.content)">read</button>
    <button @click="isShown = !isShown">toggle</button>
    <button @click="isShown = !isShown">toggle</button>
  </div>
</template>
<script>
import { codemirror } from 'vue-codemirror'
export default {
  components: { LocalEditor: codemirror },
  data: () => ({ text: 'first\nsecond', options: { firstLineNumber: 1 }, isShown: true }),
  methods: { report: (...values) => console.log(...values) },
}
</script>
<style>
.CodeMirror { height: 80px !important; }
</style>

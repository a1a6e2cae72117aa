/** A CodeMirror 5 editor that replaces a `<textarea>`, and emits the editor's events. */
import CodeMirrorLibrary from 'codemirror'
import { Model } from '../../runtime/model'
import { observer } from '../../runtime/observer'
import { markRaw } from '../../runtime/reactive'

export const CodeMirror: Untyped = (window as Untyped).CodeMirror ?? CodeMirrorLibrary

const EDITOR_EVENTS = `beforeChange beforeSelectionChange blur changes cursorActivity electricInput focus gutterClick
  gutterContextMenu inputRead keyHandled optionChange refresh scroll scrollCursorIntoView swapDoc update
  viewportChange`.split(/\s+/)
const defaults: { options?: object; events?: string[] } = {}

class CodeEditorModel extends Model<Record<string, Untyped>> {
  static options = { name: 'codemirror' }
  static props = {
    code: undefined,
    value: undefined,
    name: 'codemirror',
    placeholder: '',
    options: () => ({}),
    events: () => [],
  }

  content = ''
  /** The CodeMirror instance, under both of the names that apps use. */
  codemirror: Untyped = null
  cminstance: Untyped = null

  watch(): void {
    const applyOptions = (options?: object) => {
      for (const [name, value] of Object.entries(options ?? {})) this.codemirror.setOption(name, value)
    }
    this.$watch('options', applyOptions, { deep: true })
    this.$watch('code', this.replaceText)
    this.$watch('value', this.replaceText)
  }

  mounted(): void {
    const { code, value, options, events } = this.props
    const editor = markRaw(CodeMirror.fromTextArea(this.refs.textarea, { ...defaults.options, ...options }))
    this.codemirror = this.cminstance = editor
    editor.setValue(code || value || '')
    editor.on('change', () => this.$emit('input', (this.content = editor.getValue())))
    for (const event of new Set<string>([...EDITOR_EVENTS, ...events, ...(defaults.events ?? [])]))
      editor.on(event, (...args: unknown[]) => this.$emit(event, ...args))
    this.$emit('ready', editor)
    this.refresh()
  }

  beforeDestroy(): void {
    this.codemirror?.getWrapperElement().remove()
  }

  refresh(): void {
    this.$nextTick(() => this.codemirror.refresh())
  }

  /** Preserves the scroll position, which `setValue` resets. */
  replaceText(text: string): void {
    const editor = this.codemirror
    if (text === editor.getValue()) return
    const { left, top } = editor.getScrollInfo()
    editor.setValue(text)
    editor.scrollTo(left, top)
  }
}

export const CodeEditor = observer(CodeEditorModel, (vm) => (
  <div className="vue-codemirror">
    <textarea ref={vm.$ref('textarea')} name={vm.props.name} placeholder={vm.props.placeholder} />
  </div>
))

export function install(app: Untyped, { options, events }: typeof defaults = {}): void {
  Object.assign(defaults, { options, events })
  app.component('codemirror', CodeEditor)
}

export default { CodeMirror, codemirror: CodeEditor, install }

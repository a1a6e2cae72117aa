/** `this.$copyText(text)`, and the directive `clipboard` with the arguments copy, cut, success and error. */
import Clipboard from 'clipboard'

const config = { autoSetContainer: false, appendToBody: true }
/** For each element, the latest value of each directive argument, and the `Clipboard` instance that reads them. */
const bindingsByElement = new WeakMap<Element, Record<string, Untyped>>()

function copyText(text: string, container?: Element): Promise<unknown> {
  const trigger = document.body.appendChild(document.createElement('button'))
  const clipboard = new Clipboard(trigger, { text: () => text, container })
  const outcome = new Promise((resolve, reject) => clipboard.on('success', resolve).on('error', reject))
  trigger.click()
  clipboard.destroy()
  trigger.remove()
  return outcome
}

function updateBinding(element: Element, { arg, value }: Untyped): void {
  const values = bindingsByElement.get(element) ?? {}
  bindingsByElement.set(element, values)
  if (arg === 'success' || arg === 'error') {
    values[arg] = value
    return
  }
  values.text = value
  values.copier ??= new Clipboard(element, {
    text: () => values.text,
    action: () => (arg === 'cut' ? 'cut' : 'copy'),
    container: config.autoSetContainer ? element : undefined,
  })
    .on('success', (event: unknown) => values.success?.(event))
    .on('error', (event: unknown) => values.error?.(event))
}

export default {
  config,
  install(app: Untyped): void {
    Object.assign(app.globals, { $copyText: copyText, $clipboardConfig: config })
    app.directive('clipboard', {
      bind: updateBinding,
      update: updateBinding,
      unbind(element: Element) {
        bindingsByElement.get(element)?.copier?.destroy()
        bindingsByElement.delete(element)
      },
    })
  },
}

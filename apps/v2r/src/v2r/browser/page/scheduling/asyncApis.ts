// Makes a step wait for the browser APIs that take real time.
import { wrapMethod, wrapSetter } from '../core/patch.ts'
import { LOAD_TIMEOUT_MS, trackEvent, trackPromise } from './activity.ts'

type AsyncMethod = (...args: never[]) => Promise<unknown>

function trackAsyncMethods<Name extends string>(owner: Record<Name, AsyncMethod> | undefined, names: Name[]): void {
  for (const name of names) {
    wrapMethod<Record<string, AsyncMethod>, string>(owner, name, (original, ...args) => trackPromise(original(...args)))
  }
}

export function installAsyncApiTracking(): void {
  trackAsyncMethods(Response.prototype, ['json', 'text', 'blob', 'arrayBuffer', 'formData'])
  trackAsyncMethods(Blob.prototype, ['text', 'arrayBuffer', 'bytes'])
  trackAsyncMethods(OffscreenCanvas.prototype, ['convertToBlob'])
  trackAsyncMethods(window, ['createImageBitmap'])
  // Only a secure context has `SubtleCrypto`.
  trackAsyncMethods(window.SubtleCrypto?.prototype, ['digest', 'encrypt', 'decrypt', 'sign', 'importKey'])

  wrapMethod(HTMLCanvasElement.prototype, 'toBlob', (toBlob, callback, ...options) => {
    const { promise, resolve } = Promise.withResolvers<Blob | null>()
    toBlob(resolve, ...options)
    trackPromise(promise).then(callback).catch(reportError)
  })
  // An image that is scaled before its upload is never in the document, so no mutation reveals it.
  wrapSetter(HTMLImageElement.prototype, 'src', function (setSource, url) {
    setSource(url)
    if (!this.isConnected && this.loading !== 'lazy' && /^(blob|data):/.test(url)) {
      trackEvent(this, ['load', 'error'], LOAD_TIMEOUT_MS)
    }
  })
  for (const name of ['readAsText', 'readAsDataURL', 'readAsArrayBuffer', 'readAsBinaryString'] as const) {
    wrapMethod(FileReader.prototype, name, function (read, ...args) {
      read(...args)
      trackEvent(this, ['loadend'])
    })
  }
}

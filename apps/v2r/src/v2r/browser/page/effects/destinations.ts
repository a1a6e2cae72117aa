// A download or a new window is compared by its content if the page or the build holds that, and otherwise by URL.
import { describeData, type Description } from '../content/bodies.ts'
import { canonicalizeUrl } from '../content/canonical.ts'
import { blobsByUrl, readBuildFile, readDataUrl } from '../content/files.ts'
import { describeFile } from '../content/payloads.ts'
import { recordEffect } from './effectLog.ts'

/** Whether the `target` attribute of a link or a form names the current window. */
export const isOwnWindow = (target: string): boolean => /^(_self|_top|_parent|)$/.test(target)

/** Returns null if the content of `url` is neither in the page nor in the build. */
function describeUrlContent(url: string): Description | null {
  // A fragment is not part of the content, even where the app forgot to encode its `#`.
  const [resourceUrl] = url.split('#')
  if (url.startsWith('blob:')) {
    const blob = blobsByUrl.get(resourceUrl)
    return blob ? describeData(blob) : 'a revoked URL'
  }
  const file = url.startsWith('data:') ? readDataUrl(resourceUrl) : readBuildFile(url)
  return file && describeFile(file)
}

export function recordDestination(verb: string, url: string | URL): void {
  const content = describeUrlContent(URL.parse(url, document.baseURI)?.href ?? String(url))
  recordEffect(content ? `${verb} a file:` : `${verb} ${canonicalizeUrl(url)}`, content ?? '')
}

export function recordDownload(fileName: string | null, url: string): void {
  recordDestination(fileName ? `downloads ${fileName} from` : 'downloads', url)
}

// Icons remain CSS classes, because apps set them on plain elements and compute them at run time.
import type { AbstractNode } from '@ant-design/icons-svg/es/types'
import { iconTable } from './iconTable'

function toDataUrl({ attrs, children = [] }: AbstractNode): string {
  const paths = children.filter((child) => child.tag === 'path').map((path) => `<path d="${path.attrs.d}"/>`)
  const text = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${attrs.viewBox}" fill-rule="evenodd">${paths.join('')}</svg>`
  return `url("data:image/svg+xml,${encodeURIComponent(text)}")`
}

const createSelector = (names: string) => `:where(${names.replace(/\S+/g, '.el-icon-$&').replace(/ /g, ',')})::before`
const sheet = document.createElement('style')
sheet.textContent = [
  `${createSelector(iconTable.map(([, names]) => names).join(' '))}
    {content:'';display:inline-block;width:1em;height:1em;vertical-align:-.125em;background:currentColor}`,
  ...iconTable.map(
    ([{ icon: renderIcon }, names]) =>
      `${createSelector(names)}{mask:${toDataUrl(renderIcon as AbstractNode)} center/contain}`,
  ),
].join('\n')
document.head.prepend(sheet)

export function renderIcon(className: string | undefined, partClass?: string) {
  return className ? <i className={partClass ? `${partClass} ${className}` : className} /> : undefined
}

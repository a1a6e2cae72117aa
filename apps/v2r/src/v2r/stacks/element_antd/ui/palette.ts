// Ant Design derives its tokens from concrete colors, so the theme is read from the page's style sheets.

/** For each theme color, a class and a property that only a complete generated Element theme sets to that color. */
const PROBES = {
  primary: ['el-table-filter__list-item is-active', 'backgroundColor'],
  success: ['el-icon-success', 'color'],
  warning: ['el-icon-warning', 'color'],
  danger: ['el-icon-error', 'color'],
  info: ['el-icon-info', 'color'],
} as const
const TRANSPARENT = 'rgba(0, 0, 0, 0)'

/** Copies the colors of a generated theme, if the page has one, to the custom properties in styles/tokens.css. */
export function adoptGeneratedTheme() {
  const root = document.documentElement
  const host = root.appendChild(Object.assign(document.createElement('div'), { className: 'el-notification' }))
  const probe = host.appendChild(document.createElement('i'))
  host.style.cssText = 'display: none; color: transparent'
  const colors = Object.entries(PROBES).map(([name, [className, property]]) => {
    probe.className = className
    return [`--ui-color-${name}`, getComputedStyle(probe)[property]]
  })
  host.remove()
  const hasTheme = colors.every(([, color]) => color !== TRANSPARENT)
  for (const [property, color] of colors) root.style.setProperty(property, hasTheme ? color : null)
}

/** Maps Ant Design's tokens to the custom properties that supply their values. */
const TOKEN_SOURCES = {
  colorPrimary: 'color-primary',
  colorLink: 'color-primary',
  colorSuccess: 'color-success',
  colorWarning: 'color-warning',
  colorError: 'color-danger',
  colorInfo: 'color-info',
  colorText: 'color-text-regular',
  colorTextHeading: 'color-text-primary',
  colorTextDescription: 'color-text-secondary',
  colorTextPlaceholder: 'color-text-placeholder',
  colorTextDisabled: 'color-text-placeholder',
  colorBorder: 'border-color-base',
  colorBorderSecondary: 'border-color-lighter',
}

/** Returns the color tokens that the page's style sheets define. The result is empty until element.css has loaded. */
export function readColorTokens(): Record<string, string> {
  const style = getComputedStyle(document.documentElement)
  const context = document.createElement('canvas').getContext('2d')
  const entries = Object.entries(TOKEN_SOURCES).flatMap(([token, name]) => {
    const color = style.getPropertyValue(`--ui-${name}`)
    if (!color || !context) return []
    // A canvas converts color names, which Ant Design does not parse, to hex.
    context.fillStyle = color
    return [[token, context.fillStyle]]
  })
  return Object.fromEntries(entries)
}

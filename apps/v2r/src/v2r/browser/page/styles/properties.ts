// The CSS properties that are compared.
const splitNames = (names: string): string[] => names.split(/\s+/)

export const TEXT_PROPERTIES = splitNames(`color font-family font-size font-style font-weight letter-spacing
  line-height text-align text-indent text-shadow text-transform white-space word-break cursor`)

export const BOX_PROPERTIES = splitNames(`background-color background-image border-top border-right border-bottom
  border-left border-radius box-shadow padding opacity transform filter position z-index float overflow
  text-decoration-line text-overflow flex-direction flex-wrap flex-grow justify-content align-items gap order
  vertical-align pointer-events`)

/** Read as computed values. Their resolved values come from the layout, which the screenshot covers. */
export const SIZE_PROPERTIES = splitNames(`width height max-width min-width min-height max-height top left right bottom
  margin-top margin-right margin-bottom margin-left`)

const DEFAULT_VALUE = /^(none|normal|auto|static|visible|baseline|clip|row|nowrap|0|0px|0px none.*|rgba\(0, 0, 0, 0\))$/

export const isDefaultValue = (name: string, value: string): boolean =>
  name === 'opacity' ? value === '1' : DEFAULT_VALUE.test(value)

export const isComparedDisplay = (display: string): boolean => /flex|grid|inline-block/.test(display)

/** Bundlers name assets differently. A reference to a fragment is kept. */
export const removeAssetUrls = (value: string): string => value.replace(/url\("(?!#).*?"\)/g, 'url()')

/** Renders icons that the app registers by name, as the inner markup of an `<svg>`. */
import { classNames } from '../../runtime/markup'
import { Model } from '../../runtime/model'
import { observer } from '../../runtime/observer'
import { makeReactive, set } from '../../runtime/reactive'

interface Icon {
  data: string
  width?: number
  height?: number
  viewBox?: string
}

const SHAPE = /<(?:path|rect|circle|polygon|line|polyline|ellipse)\s/gi
const icons: Record<string, Icon | undefined> = makeReactive({})
const iconRegistry = makeReactive({ icons })
const settings = { classPrefix: 'svg', defaultWidth: '', isStroke: false, isOriginalDefault: false }

class SvgIconModel extends Model<Record<string, Untyped>> {
  static flags = ['fill', 'original']
  static props = {
    icon: undefined,
    name: undefined,
    width: '',
    height: '',
    scale: undefined,
    dir: undefined,
    color: undefined,
    title: undefined,
    fill: () => !settings.isStroke,
    original: () => settings.isOriginalDefault,
  }

  get iconData() {
    return iconRegistry.icons[this.props.name || this.props.icon]
  }

  get markup(): string {
    const { title, original, color } = this.props
    if (!this.iconData) return ''
    const caption = title ? Object.assign(document.createElement('title'), { textContent: title }).outerHTML : ''
    const shapes = original ? this.iconData.data.replace(/_(fill|stroke)="/gi, '$1="') : this.iconData.data
    return caption + (color ? this.applyColors(shapes, color.split(' ')) : shapes)
  }

  /** Applies one color per shape, repeating the last. `_` skips a shape, and the prefix `r-` swaps fill and stroke. */
  applyColors(shapes: string, colors: string[]): string {
    let count = 0
    return shapes.replace(SHAPE, (opening) => {
      const color = colors[count++] || colors.at(-1)!
      const [used, unused] =
        Boolean(this.props.fill) === color.startsWith('r-') ? ['stroke', 'fill'] : ['fill', 'stroke']
      return color === '_' ? opening : `${opening}${used}="${color.replace(/^r-|"/g, '')}" ${unused}="none" `
    })
  }

  /** `defaultWidth` is also the default height. */
  getDimension(dimension: 'width' | 'height'): string | undefined {
    const { scale, [dimension]: configured } = this.props
    if (this.iconData && !Number.isNaN(Number(scale))) return `${Number(this.iconData[dimension]) * scale}px`
    return (/^\d+$/.test(configured) ? `${configured}px` : configured || settings.defaultWidth) || undefined
  }
}

export const SvgIcon = observer(SvgIconModel, (vm) => {
  const { iconData, props } = vm
  const dimension = parseFloat(props.width || 16)
  const kinds = ['icon', props.fill && 'fill', props.dir].map((kind) => kind && `${settings.classPrefix}-${kind}`)
  return (
    <svg
      version="1.1"
      className={classNames(kinds)}
      viewBox={iconData?.viewBox ?? `0 0 ${iconData?.width ?? dimension} ${iconData?.height ?? dimension}`}
      style={{ width: vm.getDimension('width'), height: vm.getDimension('height') }}
      dangerouslySetInnerHTML={{ __html: vm.markup }}
      onClick={(event) => vm.$emit('click', event)}
    />
  )
})

export default Object.assign(SvgIcon, {
  icons,
  install(app: Untyped, { tagName = 'svgicon', ...configured }: Untyped = {}): void {
    Object.assign(settings, configured)
    app.component(tagName, SvgIcon)
  },
  register(iconsByName: Record<string, Icon>): void {
    for (const [name, icon] of Object.entries(iconsByName)) if (!icons[name]) set(icons, name, icon)
  },
})

import { Avatar as AntAvatar, Image as AntImage } from 'antd'
import { attributes } from '../runtime/element'
import { classNames } from '../runtime/markup'
import { Model } from '../runtime/model'
import { defineAdapter, emptyArray, getBlockClasses, optionalAny, optionalNumber, optionalString } from './adapter'
import { renderIcon } from './icons'
import { t } from './locale'

const props = {
  src: optionalString,
  fit: optionalAny,
  lazy: false,
  previewSrcList: emptyArray,
  zIndex: optionalNumber,
  initialIndex: optionalNumber,
}

class ImageModel extends Model<typeof props> {
  static props = props
  static options = { inheritAttrs: false }
  state = 'loading'
  showViewer = false
  previewIndex = 0

  watch() {
    this.$watch('src', () => (this.state = 'loading'))
  }

  handleLoadResult(state: 'load' | 'error', event: unknown) {
    this.state = state
    this.emit(state, event)
  }

  clickHandler() {
    const { previewSrcList: sources, src, initialIndex } = this.props
    if (!sources?.length) return
    this.previewIndex = initialIndex ?? Math.max(0, sources.indexOf(src))
    this.showViewer = true
  }
}

export const Image = defineAdapter('ElImage', ImageModel, (vm) => {
  const { src, fit, lazy, previewSrcList, zIndex } = vm.props
  const hasError = vm.state === 'error' || !src
  return (
    <div className="el-image">
      {vm.state === 'loading' && !hasError && vm.$slot('placeholder')}
      {hasError ? (
        (vm.$slot('error') ?? <div className="el-image__error">{t('el.image.error')}</div>)
      ) : (
        <img
          ref={attributes(vm.$attrs)}
          className="el-image__inner"
          src={src}
          loading={lazy ? 'lazy' : undefined}
          style={{ objectFit: fit, cursor: previewSrcList?.length ? 'pointer' : undefined }}
          onLoad={(event) => vm.handleLoadResult('load', event)}
          onError={(event) => vm.handleLoadResult('error', event)}
          onClick={(event) => vm.emit('click', event).clickHandler()}
        />
      )}
      {vm.showViewer && (
        <AntImage.PreviewGroup
          items={[...previewSrcList]}
          preview={{
            open: true,
            zIndex,
            current: vm.previewIndex,
            onChange: (index) => (vm.previewIndex = index),
            onOpenChange: (open) => (vm.showViewer = open),
          }}
        />
      )}
    </div>
  )
})

const avatarProps = {
  size: optionalAny,
  shape: optionalAny,
  icon: optionalString,
  src: optionalString,
  alt: optionalString,
  srcSet: optionalString,
  error: optionalAny,
  fit: optionalAny,
}

class AvatarModel extends Model<typeof avatarProps> {
  static props = avatarProps
  failedSource: unknown = undefined

  handleError(event: unknown) {
    this.emit('error', event)
    if (this.props.error?.() !== false) this.failedSource = this.props.src
  }
}

export const Avatar = defineAdapter('ElAvatar', AvatarModel, (vm) => {
  const { size, shape, src, alt, srcSet, fit = 'cover' } = vm.props
  const image = src && src !== vm.failedSource && (
    <img {...{ src, alt, srcSet }} style={{ objectFit: fit }} onError={vm.handleError} />
  )
  return (
    <AntAvatar
      className={classNames(
        getBlockClasses('el-avatar', typeof size === 'string' && size, shape ?? 'circle', vm.props.icon && 'icon'),
      )}
      style={typeof size === 'number' ? { width: size, height: size, lineHeight: `${size}px` } : undefined}
      src={image || undefined}
      icon={renderIcon(vm.props.icon)}
    >
      {vm.$slot()}
    </AntAvatar>
  )
})

import { Button, ColorPicker as AntColorPicker, Flex, type ColorPickerProps, type GetProp } from 'antd'
import type { ReactNode } from 'react'
import { classNames } from '../runtime/markup'
import { defineAdapter, FieldModel, fieldProps, optionalAny, optionalString, popupBoundaryProps } from './adapter'
import { t } from './locale'

type Color = Parameters<GetProp<ColorPickerProps, 'onChange'>>[0]
const props = {
  ...fieldProps,
  value: optionalAny,
  showAlpha: false,
  colorFormat: optionalString,
  popperClass: optionalString,
  predefine: optionalAny,
}

const TRIGGER_SIZES: Record<string, number> = { medium: 36, small: 32, mini: 28 }

function formatColor(color: Color, format: string, withAlpha: boolean): string {
  const { r, g, b, a } = color.toRgb()
  const { h, s, b: v } = color.toHsb()
  const lightness = v * (1 - s / 2)
  const formatPercent = (ratio: number) => `${Math.round(ratio * 100)}%`
  const channels: Record<string, unknown[]> = {
    rgb: [r, g, b],
    hsv: [Math.round(h), formatPercent(s), formatPercent(v)],
    hsl: [
      Math.round(h),
      formatPercent((v - lightness) / Math.min(lightness, 1 - lightness) || 0),
      formatPercent(lightness),
    ],
  }
  const space = format in channels ? format : withAlpha ? 'rgb' : undefined
  if (!space) return color.toHexString().slice(0, 7).toUpperCase()
  return withAlpha ? `${space}a(${[...channels[space], a].join(', ')})` : `${space}(${channels[space].join(', ')})`
}

/** The selected color is held in `draft`, and is emitted when the user confirms. */
class ColorPickerModel extends FieldModel<typeof props> {
  static props = props
  showPicker = false
  draft: string | undefined = undefined

  watch() {
    this.$watch('value', () => this.validateOn('change'))
  }

  previewColor(color: Color) {
    this.draft = formatColor(color, this.props.colorFormat ?? '', this.props.showAlpha)
    this.emit('active-change', this.draft)
  }

  setOpen(open: boolean) {
    this.showPicker = open
    this.draft = undefined
  }

  confirmValue(value: unknown) {
    this.commitValue(value)
    this.setOpen(false)
  }
}

export const ColorPicker = defineAdapter('ElColorPicker', ColorPickerModel, (vm) => {
  const { value, showAlpha, predefine, popperClass } = vm.props
  const triggerSize = TRIGGER_SIZES[vm.sizeName] ?? 40
  const renderPanel = (panel: ReactNode) => (
    <>
      {panel}
      <Flex justify="end" gap={8} style={{ marginTop: 12 }}>
        <Button size="small" autoInsertSpace={false} onClick={() => vm.confirmValue(null)}>
          {t('el.colorpicker.clear')}
        </Button>
        <Button size="small" autoInsertSpace={false} type="primary" onClick={() => vm.confirmValue(vm.draft ?? value)}>
          {t('el.colorpicker.confirm')}
        </Button>
      </Flex>
    </>
  )
  return (
    <div className="el-color-picker" {...popupBoundaryProps}>
      <AntColorPicker
        value={vm.draft ?? (value || null)}
        open={vm.showPicker}
        style={{ width: triggerSize, height: triggerSize, minWidth: 0, minHeight: 0, alignItems: 'center' }}
        size={triggerSize < 32 ? 'small' : triggerSize < 40 ? 'medium' : 'large'}
        disabled={vm.isDisabled}
        disabledAlpha={!showAlpha}
        presets={predefine && [{ label: '', colors: [...predefine] }]}
        classNames={{ popup: { root: classNames(popperClass) } }}
        panelRender={renderPanel}
        onOpenChange={vm.setOpen}
        onChange={vm.previewColor}
      />
    </div>
  )
})

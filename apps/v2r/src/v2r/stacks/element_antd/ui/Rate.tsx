import { Rate as AntRate } from 'antd'
import type { CSSProperties } from 'react'
import { defineAdapter, FieldModel, optionalAny, optionalString } from './adapter'

const props = {
  value: 0,
  lowThreshold: 2,
  highThreshold: 4,
  max: 5,
  colors: optionalAny,
  iconClasses: optionalAny,
  voidIconClass: optionalString,
  voidColor: '#c6d1de',
  disabledVoidColor: '#eff2f7',
  disabled: false,
  allowHalf: false,
  showText: false,
  showScore: false,
  textColor: optionalString,
  texts: (() => ['极差', '失望', '一般', '满意', '惊喜']) as unknown as string[],
  scoreTemplate: '{value}',
}

class RateModel extends FieldModel<typeof props> {
  static props = props

  created() {
    if (!this.props.value) this.emit('input', 0)
  }

  /** `choices` is an array for low, medium and high scores, or an object keyed by upper bounds. */
  getValueForScore(choices: Untyped): string | undefined {
    const { value, lowThreshold, highThreshold } = this.props
    if (Array.isArray(choices)) return choices[value <= lowThreshold ? 0 : value < highThreshold ? 1 : 2]
    const isWithinLimit = ([limit, choice]: Untyped) => (choice.excluded ? value < limit : value <= limit)
    const match: Untyped = Object.entries(choices ?? {}).find(isWithinLimit)?.[1]
    return match?.value ?? match
  }
}

export const Rate = defineAdapter('ElRate', RateModel, (vm) => {
  const { value, max, allowHalf, showText, showScore, texts, scoreTemplate, textColor, iconClasses, voidIconClass } =
    vm.props
  const label = showScore
    ? scoreTemplate.replace(/\{\s*value\s*\}/, String(value))
    : showText && texts[Math.ceil(value) - 1]
  const voidColor = vm.isDisabled ? vm.props.disabledVoidColor : vm.props.voidColor
  const renderCharacter = ({ index = 0 }) => (
    <i className={(index >= value && voidIconClass) || vm.getValueForScore(iconClasses)} />
  )
  return (
    <div className="el-rate" aria-valuenow={value}>
      <AntRate
        value={Number(value)}
        count={Number(max)}
        allowHalf={Boolean(allowHalf || vm.isDisabled)}
        allowClear={false}
        disabled={vm.isDisabled}
        style={{ color: vm.getValueForScore(vm.props.colors), '--ant-rate-star-bg': voidColor } as CSSProperties}
        {...(iconClasses && { character: renderCharacter })}
        onChange={(score) => vm.commitValue(score)}
      />
      {label && (
        <span className="el-rate__text" style={{ color: textColor ?? '#1f2d3d' }}>
          {label}
        </span>
      )}
    </div>
  )
})

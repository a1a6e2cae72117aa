import { Progress as AntProgress } from 'antd'
import { classNames } from '../runtime/markup'
import { defineStatelessAdapter, getBlockClasses, optionalAny, optionalFunction, optionalString } from './adapter'

const props = {
  type: optionalAny,
  percentage: 0,
  status: optionalString,
  strokeWidth: 6,
  strokeLinecap: optionalAny,
  textInside: false,
  width: 126,
  showText: true,
  color: optionalAny,
  defineBackColor: optionalString,
  textColor: optionalString,
  format: optionalFunction,
}

/** `color` is a string, a function of `percentage`, or an array of colors with upper percentage bounds. */
function resolveColor(color: Untyped, percentage: number): string | undefined {
  if (typeof color === 'function') return color(percentage)
  if (!Array.isArray(color)) return color || undefined
  const stops = color
    .map((stop, index) =>
      typeof stop === 'string' ? { color: stop, percentage: ((index + 1) * 100) / color.length } : stop,
    )
    .sort((a, b) => a.percentage - b.percentage)
  return (stops.find((stop) => stop.percentage > percentage) ?? stops.at(-1))?.color
}

export const Progress = defineStatelessAdapter('ElProgress', props, (_, progressProps) => {
  const { type = 'line', percentage, status, strokeWidth, width, textInside } = progressProps
  const label = progressProps.format ? progressProps.format(percentage) || '' : `${percentage}%`
  const isInside = textInside && type === 'line'
  const showsIcon = status && !textInside
  const fontSize = isInside ? undefined : type === 'line' ? 12 + strokeWidth * 0.4 : width / 9 + 2
  return (
    <div className={classNames(getBlockClasses('el-progress', type), status && `is-${status}`)}>
      <AntProgress
        classNames={{
          ...(type === 'line' && { rail: 'el-progress-bar__outer', track: 'el-progress-bar__inner' }),
          indicator: isInside ? 'el-progress-bar__innerText' : 'el-progress__text',
        }}
        type={type}
        percent={Number(percentage)}
        status={status === 'success' || status === 'exception' ? status : 'normal'}
        size={type === 'line' ? { height: Number(strokeWidth) } : Number(width)}
        strokeWidth={type === 'line' ? undefined : (strokeWidth / width) * 100}
        strokeLinecap={progressProps.strokeLinecap}
        strokeColor={resolveColor(progressProps.color, percentage) ?? (type === 'line' ? undefined : 'var(--ui-tone)')}
        railColor={progressProps.defineBackColor}
        showInfo={Boolean(progressProps.showText)}
        percentPosition={{ align: 'end', type: textInside ? 'inner' : 'outer' }}
        styles={{ indicator: { color: progressProps.textColor, fontSize } }}
        format={showsIcon ? (status === 'warning' ? () => <i className="el-icon-warning" /> : undefined) : () => label}
      />
    </div>
  )
})

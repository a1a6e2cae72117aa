// Converts between the app's dates, timestamps or formatted strings, and the dayjs objects that Ant Design needs.
import dayjs, { type Dayjs } from 'dayjs'
import advancedFormat from 'dayjs/plugin/advancedFormat'
import customParseFormat from 'dayjs/plugin/customParseFormat'
import isoWeek from 'dayjs/plugin/isoWeek'

dayjs.extend(advancedFormat)
dayjs.extend(customParseFormat)
dayjs.extend(isoWeek)

const TOKENS: Record<string, string> = { yyyy: 'YYYY', yy: 'YY', dd: 'DD', d: 'D', DD: 'dd', D: 'd' }
const FORMAT_TOKEN =
  /\[[^\]]*\]|"[^"]*"|'[^']*'|yyyy|yy|M{1,4}|d{1,4}|Do|D{1,2}|W{1,2}|H{1,2}|h{1,2}|m{1,2}|s{1,2}|SSS|ZZ|[a-zA-Z]/g

/** Converts a `format` such as `yyyy-MM-dd` to `YYYY-MM-DD`. Letters that are not tokens are escaped. */
export function toDayjsFormat(format: string): string {
  return format.replace(FORMAT_TOKEN, (part) => {
    if (/^["'[]/.test(part)) return `[${part.slice(1, -1)}]`
    return TOKENS[part] ?? (/^([MdWHhmsaA]|Do|SSS|ZZ)/.test(part) ? part : `[${part}]`)
  })
}

export function toDay(value: Untyped, format?: string): Dayjs | null {
  if (!value) return null
  let day: Dayjs
  if (format === 'timestamp') day = dayjs(Number(value))
  else if (format && typeof value === 'string') day = dayjs(value, toDayjsFormat(format))
  else day = dayjs(new Date(value))
  if (!day.isValid()) day = dayjs(value)
  return day.isValid() ? day : null
}

export function fromDay(day: Dayjs, format?: string): Date | number | string {
  if (!format) return day.toDate()
  return format === 'timestamp' ? day.valueOf() : day.format(toDayjsFormat(format))
}

/** Returns `day` at a `time` such as `23:59:59`. */
export function setTimeOfDay(day: Dayjs, time = '00:00:00'): Dayjs {
  const [hour = 0, minute = 0, second = 0] = time.split(':').map(Number)
  return day.hour(hour).minute(minute).second(second).millisecond(0)
}

/** Returns Ant Design's `disabledTime` for selectable `ranges` such as `09:00:00 - 12:00:00`. */
export function createDisabledTime(ranges: string | string[] | undefined) {
  if (!ranges?.length) return undefined
  const parseSeconds = (time: string) =>
    [0, 1, 2].reduce((sum, index) => sum * 60 + Number(time.split(':')[index] ?? 0), 0)
  const spans = [ranges].flat().map((range) => range.split('-').map(parseSeconds))
  const listDisabledValues = (count: number, from: number, unit: number) =>
    Array.from({ length: count }, (_, index) => index).filter(
      (index) => !spans.some(([start, end]) => from + (index + 1) * unit > start && from + index * unit <= end),
    )
  return () => ({
    disabledHours: () => listDisabledValues(24, 0, 3600),
    disabledMinutes: (hour: number) => listDisabledValues(60, hour * 3600, 60),
    disabledSeconds: (hour: number, minute: number) => listDisabledValues(60, hour * 3600 + minute * 60, 1),
  })
}

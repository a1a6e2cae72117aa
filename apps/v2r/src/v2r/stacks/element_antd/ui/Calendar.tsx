import { Calendar as AntCalendar } from 'antd'
import dayjs, { type Dayjs } from 'dayjs'
import { Model } from '../runtime/model'
import { Observer } from '../runtime/observer'
import { defineAdapter, optionalAny } from './adapter'
import { toDay } from './dates'
import { antLocales, t } from './locale'

const props = { value: optionalAny, firstDayOfWeek: 1 }

class CalendarModel extends Model<typeof props> {
  static props = props
  pickedDate: Date | undefined = undefined

  pickDay(day: Dayjs) {
    this.pickedDate = day.startOf('day').toDate()
    this.emit('input', this.pickedDate)
  }
}

/** Ant Design reads the first weekday from a dayjs locale, so this registers a copy with `firstDayOfWeek`. */
function createLocale(firstDayOfWeek: number): Untyped {
  const antLocale: Untyped = antLocales[t('el.language')]?.Calendar
  const tag = String(antLocale?.lang.locale).toLowerCase().replace('_', '-')
  const base = dayjs.Ls[tag] ?? dayjs.Ls[tag.split('-')[0]] ?? dayjs.Ls.en
  const name = `${base.name}-week-${firstDayOfWeek}`
  dayjs.Ls[name] ??= { ...base, name, weekStart: firstDayOfWeek % 7 }
  return { ...antLocale, lang: { ...antLocale?.lang, locale: name } }
}

export const Calendar = defineAdapter('ElCalendar', CalendarModel, (vm) => {
  const selectedDay = toDay(vm.props.value ?? vm.pickedDate)
  const displayedDay = selectedDay ?? dayjs()
  const renderCell = (day: Dayjs) => {
    const month = day.isSame(displayedDay, 'month') ? 'current' : day.isBefore(displayedDay) ? 'prev' : 'next'
    const data = { isSelected: day.isSame(selectedDay, 'day'), type: `${month}-month`, day: day.format('YYYY-MM-DD') }
    return vm.$slot('dateCell', { date: day.startOf('day').toDate(), data }) ?? day.date()
  }
  return (
    <div className="el-calendar">
      <AntCalendar
        value={displayedDay}
        locale={createLocale(vm.props.firstDayOfWeek)}
        onSelect={vm.pickDay}
        fullCellRender={(day, { type, originNode }) =>
          type === 'date' ? (
            <div className="el-calendar-day">
              <Observer>{() => renderCell(day)}</Observer>
            </div>
          ) : (
            originNode
          )
        }
      />
    </div>
  )
})

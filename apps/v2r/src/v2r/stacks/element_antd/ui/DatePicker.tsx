import { DatePicker as AntDatePicker, TimePicker as AntTimePicker } from 'antd'
import type { Dayjs } from 'dayjs'
import { classNames } from '../runtime/markup'
import {
  defineAdapter,
  FieldModel,
  fieldProps,
  getBlockClasses,
  isSameValue,
  optionalAny,
  optionalString,
  popupBoundaryProps,
} from './adapter'
import { Button } from './Button'
import { createDisabledTime, fromDay, setTimeOfDay, toDay, toDayjsFormat } from './dates'
import { renderIcon } from './icons'
import { t } from './locale'
import { RangeSelection } from './rangeSelection'

const props = {
  ...fieldProps,
  value: optionalAny,
  type: 'date',
  isRange: false,
  format: optionalString,
  valueFormat: optionalString,
  readonly: false,
  editable: true,
  clearable: true,
  placeholder: '',
  startPlaceholder: '',
  endPlaceholder: '',
  rangeSeparator: '-',
  prefixIcon: optionalString,
  popperClass: optionalString,
  align: 'left',
  defaultValue: optionalAny,
  defaultTime: optionalAny,
  pickerOptions: optionalAny,
  validateEvent: true,
}

const FORMATS: Record<string, string> = {
  year: 'yyyy',
  month: 'yyyy-MM',
  week: 'yyyywWW',
  date: 'yyyy-MM-dd',
  datetime: 'yyyy-MM-dd HH:mm:ss',
  time: 'HH:mm:ss',
}

class PickerModel extends FieldModel<typeof props> {
  static props = props
  pickerVisible = false
  selection = new RangeSelection((cells) => this.pickCells(cells))
  /** The unconfirmed selection of a picker with times. */
  draft: Dayjs[] | undefined = undefined

  watch() {
    this.$watch('pickerVisible', () => (this.draft = this.selection.anchor = undefined))
    this.$watch(
      'value',
      (value: unknown, oldValue: unknown) => isSameValue(value, oldValue) || this.validateOn('change'),
    )
  }

  /** The `type` prop without its `range` or plural suffix. */
  get unit() {
    const unit = this.props.type.replace(/(range|s)$/, '')
    return unit in FORMATS ? unit : 'date'
  }

  get isRangePicker() {
    return Boolean(this.props.isRange) || this.props.type.endsWith('range')
  }

  get multiple() {
    return this.props.type.endsWith('s')
  }

  get days(): Dayjs[] {
    return [this.props.value].flat().flatMap((value) => toDay(value, this.props.valueFormat) ?? [])
  }

  /** Ant Design sets the current time on `day`. Element keeps the previous time, or uses `defaultTime` or midnight. */
  normalizeDay(day: Dayjs, index: number): Dayjs {
    const { unit } = this
    if (unit.endsWith('time')) return day.millisecond(0)
    if (unit === 'month' || unit === 'year') return day.startOf(unit)
    if (unit === 'week')
      return setTimeOfDay(
        day.subtract(((day.day() + 7 - (this.props.pickerOptions?.firstDayOfWeek ?? 7)) % 7) - 1, 'day'),
      )
    const previousTime = this.isRangePicker || this.multiple ? undefined : this.days[0]?.format('HH:mm:ss')
    return setTimeOfDay(day, previousTime ?? [this.props.defaultTime].flat()[index])
  }

  handlePick(pickedValue: Dayjs | Dayjs[] | null) {
    const days = [pickedValue ?? []].flat()
    this.storeDays(days.map(this.normalizeDay))
  }

  pickCells(cells: Dayjs[]) {
    const { pickerOptions, defaultTime } = this.props
    pickerOptions?.onPick?.({ minDate: cells[0].toDate(), maxDate: cells[1]?.toDate() ?? null })
    const days = cells.map((cell, index) => setTimeOfDay(cell, [defaultTime].flat()[index]))
    this.draft = days.length === 2 ? days : undefined
    if (this.unit !== 'datetime') this.confirmRange()
  }

  /** `onPick` may have changed the result of `disabledDate`, so both ends are validated again. */
  confirmRange() {
    const days = this.draft ?? this.days
    const isDisabled = (day: Dayjs) => this.props.pickerOptions?.disabledDate?.(day.toDate())
    if (this.selection.anchor || days.length < 2 || days[0].isAfter(days[1]) || days.some(isDisabled)) return
    this.storeDays(days)
    this.setOpen(false)
  }

  /** Without a selection, confirms `defaultValue` or the current time. */
  confirmDate() {
    const { defaultValue, defaultTime } = this.props
    const fallback = toDay(defaultValue) ?? toDay(Date.now())!
    this.storeDays([this.draft?.[0] ?? this.days[0] ?? (defaultTime ? setTimeOfDay(fallback, defaultTime) : fallback)])
    this.setOpen(false)
  }

  storeDays(days: Dayjs[]) {
    const values = days.map((day) => fromDay(day, this.props.valueFormat))
    const value = !values.length ? null : this.isRangePicker || this.multiple ? values : values[0]
    if (!isSameValue(value, this.props.value)) this.commitValue(value)
  }

  /** A shortcut's `onClick` emits `pick` on its argument. */
  runShortcut(shortcut: Untyped) {
    shortcut.onClick?.({
      $emit: (_: string, dates: unknown) => this.storeDays([dates].flat().flatMap((date) => toDay(date) ?? [])),
    })
    this.pickerVisible = false
  }

  setOpen(open: boolean) {
    if (open === this.pickerVisible || this.props.readonly) return
    this.pickerVisible = open
    if (!open) this.$nextTick(() => this.validateOn('blur'))
    this.emit(open ? 'focus' : 'blur', this)
    if (open && this.unit === 'time' && !this.days.length) {
      // An empty time picker emits a default value when it opens.
      const start = (toDay([this.props.defaultValue].flat()[0]) ?? toDay(Date.now())!).millisecond(0)
      this.storeDays(this.isRangePicker ? [start, start.add(1, 'hour')] : [start])
    }
  }

  focus() {
    this.$el.querySelector('input').focus()
    this.setOpen(true)
  }
}

function getPartClasses({ isRangePicker, multiple }: PickerModel) {
  if (isRangePicker) return { prefix: 'el-range__prefix', input: 'el-range-input' }
  return { prefix: 'el-input__prefix', [multiple ? 'root' : 'input']: 'el-input__inner' }
}

function renderFooter(vm: PickerModel) {
  const shortcuts = vm.props.pickerOptions?.shortcuts?.map((shortcut: Untyped) => (
    <a key={shortcut.text} className="el-picker-panel__shortcut" onClick={() => vm.runShortcut(shortcut)}>
      {shortcut.text}
    </a>
  ))
  if (vm.unit !== 'datetime') return shortcuts
  const isIncomplete = vm.isRangePicker && (Boolean(vm.selection.anchor) || (vm.draft ?? vm.days).length < 2)
  return (
    <>
      {shortcuts}
      <div className="el-picker-panel__footer">
        <Button size="mini" plain disabled={isIncomplete} onClick={vm.isRangePicker ? vm.confirmRange : vm.confirmDate}>
          {t('el.messagebox.confirm')}
        </Button>
      </div>
    </>
  )
}

function renderPicker(vm: PickerModel) {
  const { props, unit, days } = vm
  const { disabledDate, selectableRange } = props.pickerOptions ?? {}
  const startTimes = [props.defaultTime ?? []].flat().map((time) => toDay(time, 'HH:mm:ss'))
  const midnight = toDay('00:00:00', 'HH:mm:ss')
  const defaultOpenValue = vm.isRangePicker
    ? [startTimes[0] ?? midnight, startTimes[1] ?? midnight]
    : (startTimes[0] ?? midnight)
  const shared: Untyped = {
    format: toDayjsFormat(props.format || FORMATS[unit]),
    open: vm.pickerVisible,
    disabled: vm.isDisabled,
    allowClear: Boolean(props.clearable && !props.readonly),
    inputReadOnly: Boolean(props.readonly || !props.editable),
    needConfirm: vm.multiple,
    previewValue: false,
    prefix: renderIcon(
      props.prefixIcon || (unit.endsWith('time') ? 'el-icon-time' : 'el-icon-date'),
      vm.isRangePicker ? 'el-input__icon el-range__icon' : 'el-input__icon',
    ),
    suffixIcon: null,
    placement: props.align === 'right' ? 'bottomRight' : undefined,
    classNames: {
      ...getPartClasses(vm),
      popup: { root: classNames(props.popperClass, { 'is-selecting': vm.selection.anchor }) },
    },
    disabledTime: createDisabledTime(selectableRange),
    onOpenChange: vm.setOpen,
    onChange: vm.handlePick,
  }
  const panel = unit === 'datetime' || unit === 'week' ? 'date' : unit
  const footer = renderFooter(vm)
  const calendar: Untyped = {
    picker: unit === 'week' ? unit : panel,
    showTime: unit === 'datetime' && { defaultOpenValue },
    defaultPickerValue: days.length ? undefined : (toDay([props.defaultValue].flat()[0]) ?? undefined),
    disabledDate:
      disabledDate &&
      ((day: Dayjs, { type }: Untyped) =>
        (type === panel || type === unit) && Boolean(disabledDate(day.startOf('day').toDate()))),
    renderExtraFooter: footer && (() => footer),
  }
  if (!vm.isRangePicker) {
    const single = { ...shared, value: vm.multiple ? days : (days[0] ?? null), placeholder: props.placeholder }
    return unit === 'time' ? (
      <AntTimePicker {...single} />
    ) : (
      <AntDatePicker
        {...single}
        {...calendar}
        multiple={vm.multiple}
        onCalendarChange={(day: Untyped) =>
          unit === 'datetime' && (vm.draft = day ? [vm.normalizeDay(day, 0)] : undefined)
        }
      />
    )
  }
  const range = {
    ...shared,
    value: vm.draft ?? (days.length === 2 ? days : null),
    placeholder: [props.startPlaceholder, props.endPlaceholder],
    separator: vm.$slot('range-separator') ?? <span className="el-range-separator">{props.rangeSeparator}</span>,
    // Ant Design's time columns edit the draft.
    onCalendarChange: (edited: Dayjs[]) => vm.draft && edited[0] && edited[1] && (vm.draft = [...edited]),
  }
  return unit === 'time' ? (
    <AntTimePicker.RangePicker {...range} />
  ) : (
    <AntDatePicker.RangePicker
      {...range}
      {...calendar}
      cellRender={vm.selection.createCellRenderer(panel as Untyped)}
    />
  )
}

function renderDateEditor(vm: PickerModel) {
  const type = vm.unit === 'time' ? `time${vm.isRangePicker ? 'range' : ''}` : vm.props.type
  const boxClasses = vm.isRangePicker
    ? [getBlockClasses('el-range-editor', vm.sizeName), 'el-input__inner']
    : getBlockClasses('el-input', vm.sizeName, 'prefix', 'suffix')
  return (
    <div
      className={classNames(getBlockClasses('el-date-editor', type), boxClasses, `is-${vm.unit}`, {
        'is-disabled': vm.isDisabled,
        'is-active': vm.isRangePicker && vm.pickerVisible,
      })}
      {...popupBoundaryProps}
      onClickCapture={vm.selection.interceptClick}
    >
      {renderPicker(vm)}
    </div>
  )
}

class TimePickerModel extends PickerModel {
  get unit() {
    return 'time'
  }
}

export const DatePicker = defineAdapter('ElDatePicker', PickerModel, renderDateEditor)
export const TimePicker = defineAdapter('ElTimePicker', TimePickerModel, renderDateEditor)

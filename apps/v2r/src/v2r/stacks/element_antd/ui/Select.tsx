import { Select as AntSelect } from 'antd'
import { classNames, display } from '../runtime/markup'
import { Model } from '../runtime/model'
import { isPlainObject } from '../runtime/reactive'
import {
  defineAdapter,
  FieldModel,
  fieldProps,
  getBlockClasses,
  getByPath,
  isSameValue,
  optionalAny,
  optionalFunction,
  optionalString,
} from './adapter'
import { t } from './locale'
import { PartModel, PartRegistry, renderMarker } from './parts'
import { getSelectBoxProps, renderValue } from './selectBox'

const REMOTE_DELAY_MS = 300
const props = {
  ...fieldProps,
  value: optionalAny,
  id: optionalString,
  automaticDropdown: false,
  clearable: false,
  filterable: false,
  allowCreate: false,
  loading: false,
  popperClass: optionalString,
  remote: false,
  loadingText: optionalString,
  noMatchText: optionalString,
  noDataText: optionalString,
  remoteMethod: optionalFunction,
  filterMethod: optionalFunction,
  multiple: false,
  multipleLimit: 0,
  placeholder: optionalString,
  defaultFirstOption: false,
  reserveKeyword: false,
  valueKey: 'value',
  collapseTags: false,
}

class SelectModel extends FieldModel<typeof props> {
  static props = props
  parts = new PartRegistry<OptionModel>()
  /** Every value that was offered or selected. A selected value keeps its label after its option is removed. */
  valuesByKey = new Map<string, { value: unknown; label: string }>()
  visible = false
  query = ''

  provide() {
    return { options: this.parts }
  }

  created() {
    const { multiple, value } = this.props
    if (Boolean(multiple) !== Array.isArray(value)) this.emit('input', multiple ? [] : '')
  }

  watch() {
    this.$watch(
      'value',
      (value: unknown, oldValue: unknown) => isSameValue(value, oldValue) || this.validateOn('change'),
    )
    this.$watch('visible', (visible: boolean) => {
      if (!visible) this.query = ''
      this.emit('visible-change', visible)
    })
  }

  get options() {
    return this.parts.all
  }

  get selectedValues(): unknown[] {
    const { multiple, value } = this.props
    return multiple ? (Array.isArray(value) ? [...value] : []) : [value]
  }

  get selected() {
    const selectedOptions = this.selectedValues.map((value) =>
      this.options.find((option) => this.getValueKey(option.props.value) === this.getValueKey(value)),
    )
    return this.props.multiple ? selectedOptions : selectedOptions[0]
  }

  get selectedLabel() {
    return (this.selected as OptionModel | undefined)?.currentLabel ?? ''
  }

  /** Ant Design needs string values, while the app's may have any type. */
  getValueKey(value: unknown): string {
    return isPlainObject(value) ? `object:${getByPath(value, this.props.valueKey)}` : `${typeof value}:${value}`
  }

  cacheValue(value: unknown, label?: string): string {
    const key = this.getValueKey(value)
    const fallback = value == null || isPlainObject(value) ? '' : String(value)
    if (label !== undefined || !this.valuesByKey.has(key))
      this.valuesByKey.set(key, { value, label: label ?? fallback })
    return key
  }

  handleSearch(query: string) {
    if (query === this.query) return
    this.query = query
    const { remote, remoteMethod, filterMethod } = this.props
    clearTimeout(this.$timer)
    if (remote && remoteMethod) this.$timer = setTimeout(() => remoteMethod(query), query ? REMOTE_DELAY_MS : 0)
    else filterMethod?.(query)
  }

  selectValue(value: unknown) {
    const changed = !isSameValue(value, this.props.value)
    this.emit('input', value)
    if (changed) this.emit('change', value)
  }

  selectKeys(keys: string[]) {
    if (this.$clicked?.closest('.ant-select-clear')) return
    const removed = this.selectedValues.filter((value) => !keys.includes(this.getValueKey(value)))
    this.selectValue(keys.map((key) => this.valuesByKey.get(key)?.value))
    if (this.$clicked?.closest('.ant-select-selection-item-remove')) this.emit('remove-tag', removed[0])
    if (!this.props.reserveKeyword) this.handleSearch('')
  }

  handleClear() {
    this.selectValue(this.props.multiple ? [] : '')
    this.visible = false
    this.emit('clear')
  }

  focus() {
    this.refs.control.focus()
  }

  blur() {
    this.visible = false
    this.refs.control.blur()
  }

  toggleMenu() {
    this.visible = !this.visible && !this.isDisabled
  }

  /** Ant Design's callbacks do not expose the clicked element. */
  recordEventTarget(event: { target: unknown }) {
    this.$clicked = event.target
  }
}

function createMenuItems(vm: SelectModel) {
  const { filterable, filterMethod, remote, allowCreate } = vm.props
  const searchText = filterable && !filterMethod && !remote ? vm.query.toLowerCase() : ''
  const menu: Untyped[] = []
  for (const option of vm.options) {
    const label = option.currentLabel
    const value = vm.cacheValue(option.props.value, label)
    if (option.isHidden() || !label.toLowerCase().includes(searchText)) continue
    const group = option.$inject('optionGroup')
    const disabled = Boolean(option.props.disabled || group?.props.disabled)
    const { className, style, ...scope } = option.getRootProps()
    const content = <span {...scope}>{option.renderContent() ?? label}</span>
    const item = { key: option.$uid, value, disabled, option, className, style, title: '', label: content }
    if (!group) menu.push(item)
    else if (menu.at(-1)?.key === group.$uid) menu.at(-1).options.push(item)
    else menu.push({ key: group.$uid, label: group.props.label, options: [item] })
  }
  if (filterable && allowCreate && vm.query && !vm.options.some((option) => option.currentLabel === vm.query)) {
    menu.unshift({ value: vm.cacheValue(vm.query), label: vm.query })
  }
  return menu
}

function getEmptyText({ props, options, query }: SelectModel) {
  if (props.loading) return props.loadingText || t('el.select.loading')
  if (options.length) return props.noMatchText || t('el.select.noMatch')
  return props.remote && !query ? null : props.noDataText || t('el.select.noData')
}

function renderControl(vm: SelectModel) {
  const { props } = vm
  const menu = createMenuItems(vm)
  const keys = vm.selectedValues.map((value) => vm.cacheValue(value))
  const getLabel = (key: unknown) => vm.valuesByKey.get(String(key))?.label
  const empty = getEmptyText(vm)
  const prefix = vm.$slot('prefix')
  const popup = {
    root: classNames('el-select-dropdown', { 'is-multiple': props.multiple }, props.popperClass),
    listItem: 'el-select-dropdown__item',
  }
  return (
    <AntSelect<Untyped>
      {...getSelectBoxProps({ size: vm.sizeName, disabled: vm.isDisabled, hasPrefix: Boolean(prefix), popup })}
      ref={(handle) => void vm.$setRef('control', handle)}
      id={props.id}
      mode={props.multiple ? 'multiple' : undefined}
      value={props.multiple ? keys : getLabel(keys[0]) ? keys[0] : null}
      labelRender={({ value }) => (props.multiple ? getLabel(value) : renderValue(getLabel(value)))}
      options={props.loading ? [] : menu}
      open={vm.visible}
      virtual={false}
      loading={Boolean(props.loading)}
      allowClear={Boolean(props.clearable)}
      placeholder={props.placeholder ?? t('el.select.placeholder')}
      prefix={prefix}
      maxCount={props.multiple && props.multipleLimit > 0 ? props.multipleLimit : undefined}
      maxTagCount={props.collapseTags ? 1 : undefined}
      maxTagPlaceholder={(omitted) => `+ ${omitted.length}`}
      defaultActiveFirstOption={Boolean(props.defaultFirstOption)}
      notFoundContent={empty && (vm.$slot('empty') ?? empty)}
      popupMatchSelectWidth={false}
      showSearch={Boolean(props.filterable) && { filterOption: false, onSearch: vm.handleSearch }}
      onOpenChange={(open) => (vm.visible = open)}
      onSelect={(key, { option }) => {
        if (!props.multiple) vm.selectValue(option ? option.props.value : vm.valuesByKey.get(key)?.value)
        option?.forwardClick()
      }}
      onChange={(selectedKeys) => props.multiple && vm.selectKeys(selectedKeys)}
      onClear={vm.handleClear}
      onFocus={(event) => {
        if (props.automaticDropdown && !vm.$clicked) vm.visible = true
        vm.emit('focus', event)
      }}
      onBlur={(event) => {
        vm.$clicked = undefined
        // Ant Design does not call `onOpenChange` for a dropdown without content.
        if (!empty && !menu.length) vm.visible = false
        vm.emit('blur', event)
      }}
    />
  )
}

export const Select = defineAdapter('ElSelect', SelectModel, (vm) => (
  <div
    className={classNames(getBlockClasses('el-select', vm.sizeName), {
      'is-searching': vm.visible && vm.props.filterable,
    })}
    // Element stops this click, so it neither selects a table row nor closes a popover.
    onClick={(event) => event.stopPropagation()}
    onMouseDownCapture={vm.recordEventTarget}
    onClickCapture={vm.recordEventTarget}
    onKeyDownCapture={vm.recordEventTarget}
  >
    {vm.parts.renderHost(vm.$slot(), () => renderControl(vm))}
  </div>
))

const optionProps = { value: optionalAny, label: optionalAny, disabled: false }

class OptionModel extends PartModel<typeof optionProps> {
  static props = optionProps
  static host = 'options'

  get currentLabel(): string {
    const { label, value } = this.props
    return display(label || (isPlainObject(value) ? '' : value))
  }

  /** True if `v-show` hid the option or a directive removed it. */
  isHidden(): boolean {
    return this.$el instanceof HTMLElement && (this.$el.style.display === 'none' || !this.$el.parentNode)
  }
}

export const Option = defineAdapter('ElOption', OptionModel, renderMarker)

const groupProps = { label: optionalString, disabled: false }

class OptionGroupModel extends Model<typeof groupProps> {
  static props = groupProps

  provide() {
    return { optionGroup: this }
  }
}

export const OptionGroup = defineAdapter('ElOptionGroup', OptionGroupModel, (vm) => <div>{vm.$slot()}</div>)

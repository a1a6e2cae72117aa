import { Transfer as AntTransfer } from 'antd'
import { h } from '../runtime/h'
import { Observer } from '../runtime/observer'
import {
  defineAdapter,
  emptyArray,
  FieldModel,
  isSameValue,
  optionalAny,
  optionalFunction,
  optionalString,
} from './adapter'
import { t } from './locale'

const props = {
  data: emptyArray,
  value: emptyArray,
  titles: emptyArray,
  buttonTexts: emptyArray,
  filterable: false,
  filterPlaceholder: optionalString,
  filterMethod: optionalFunction,
  leftDefaultChecked: emptyArray,
  rightDefaultChecked: emptyArray,
  renderContent: optionalFunction,
  format: optionalAny,
  props: optionalAny,
  targetOrder: 'original',
}
const SIDES = ['left', 'right'] as const
type Side = (typeof SIDES)[number]

class TransferModel extends FieldModel<typeof props> {
  static props = props
  checked = { left: [...this.props.leftDefaultChecked], right: [...this.props.rightDefaultChecked] }
  queries = { left: '', right: '' }

  watch() {
    this.$watch('value', () => this.validateOn('change'))
    for (const side of SIDES) {
      this.$watch(
        `${side}DefaultChecked`,
        (keys: unknown[], oldKeys: unknown[]) => isSameValue(keys, oldKeys) || (this.checked[side] = [...keys]),
      )
    }
  }

  get items() {
    const { key = 'key', label = 'label', disabled = 'disabled' } = this.props.props ?? {}
    return this.props.data.map((option) => ({
      key: option[key],
      title: option[label] || option[key],
      disabled: Boolean(option[disabled]),
      option,
    }))
  }

  updateChecked(side: Side, keys: unknown[]) {
    const previousKeys = this.checked[side]
    const changed = [...keys, ...previousKeys].filter((key) => keys.includes(key) !== previousKeys.includes(key))
    this.checked[side] = [...keys]
    if (changed.length && !this.$moving) this.emit(`${side}-check-change`, [...keys], changed)
  }

  moveItems(to: Side, keys: unknown[]) {
    const { value, targetOrder } = this.props
    const added = this.items.map((item) => item.key).filter((key) => keys.includes(key))
    for (const side of SIDES) this.checked[side] = this.checked[side].filter((key) => !keys.includes(key))
    const mergedKeys = targetOrder === 'unshift' ? [...added, ...value] : [...value, ...added]
    this.commitValue(to === 'left' ? value.filter((key) => !keys.includes(key)) : mergedKeys, to, keys)
  }

  clearQuery(side: Side) {
    this.$el.querySelectorAll('.ant-input-clear-icon')[side === 'left' ? 0 : 1]?.click()
  }
}

export const Transfer = defineAdapter('ElTransfer', TransferModel, (vm) => {
  const {
    value,
    titles,
    buttonTexts,
    filterable,
    filterPlaceholder,
    filterMethod,
    renderContent,
    format,
    targetOrder,
  } = vm.props
  const { items } = vm
  const formatCount = ({ selectedCount, totalCount }: Untyped) => {
    const pattern =
      (format?.noChecked && format.hasChecked && format[selectedCount ? 'hasChecked' : 'noChecked']) ||
      '${checked}/${total}'
    return pattern.replaceAll('${checked}', selectedCount).replaceAll('${total}', totalCount)
  }
  const footers = { left: vm.$slot('left-footer'), right: vm.$slot('right-footer') }
  return (
    // A move unchecks the moved items, for which Element emits no `check-change`.
    <div
      className="el-transfer"
      onClickCapture={(event) => (vm.$moving = (event.target as Element).closest('.ant-transfer-actions'))}
    >
      <AntTransfer
        dataSource={items}
        targetKeys={
          targetOrder === 'original' ? items.map((item) => item.key).filter((key) => value.includes(key)) : [...value]
        }
        selectedKeys={SIDES.flatMap((side) =>
          vm.checked[side].filter((key) => value.includes(key) === (side === 'right')),
        )}
        titles={[0, 1].map((index) => titles[index] || t(`el.transfer.titles.${index}`))}
        actions={buttonTexts.length ? [buttonTexts[1], buttonTexts[0]] : undefined}
        selectAllLabels={[formatCount, formatCount]}
        showSearch={Boolean(filterable)}
        styles={{ section: { width: 200, height: 300 } }}
        locale={{
          searchPlaceholder: filterPlaceholder || t('el.transfer.filterPlaceholder'),
          notFoundContent: SIDES.map((side) => t(vm.queries[side] ? 'el.transfer.noMatch' : 'el.transfer.noData')),
        }}
        filterOption={(query, item) =>
          filterMethod
            ? filterMethod(query, item.option)
            : String(item.title).toLowerCase().includes(query.toLowerCase())
        }
        render={({ option, title }) => (
          <Observer>{() => renderContent?.(h, option) ?? vm.$slot('default', { option }) ?? title}</Observer>
        )}
        footer={(_, info) => footers[info!.direction]}
        onSearch={(side, query) => (vm.queries[side] = query)}
        onSelectChange={(left, right) => {
          vm.updateChecked('left', left)
          vm.updateChecked('right', right)
        }}
        onChange={(_, to, keys) => vm.moveItems(to, keys)}
      />
    </div>
  )
})

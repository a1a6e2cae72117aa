// Each item is a separate Ant Design collapse, so it keeps its DOM position and renders its content eagerly.
import { Collapse as AntCollapse } from 'antd'
import { classNames } from '../runtime/markup'
import { Model } from '../runtime/model'
import { defineAdapter, defineStatelessAdapter, optionalAny } from './adapter'

const props = { accordion: false, value: optionalAny }

class CollapseModel extends Model<typeof props> {
  static props = props
  activeNames: unknown[] = [this.props.value ?? []].flat()

  provide() {
    return { collapse: this }
  }

  watch() {
    this.$watch('value', (value: unknown) => (this.activeNames = [value].flat()))
  }

  toggleItem(name: unknown) {
    const { activeNames, props } = this
    const otherNames = props.accordion ? [] : activeNames.filter((other) => other !== name)
    this.activeNames = activeNames.includes(name) ? otherNames : [...otherNames, name]
    const value = props.accordion ? (this.activeNames[0] ?? '') : this.activeNames
    this.emit('input', value).emit('change', value)
  }
}

export const Collapse = defineAdapter('ElCollapse', CollapseModel, (vm) => (
  <div className="el-collapse">{vm.$slot()}</div>
))

export const CollapseItem = defineStatelessAdapter(
  'ElCollapseItem',
  { title: optionalAny, name: optionalAny, disabled: false },
  (vm, itemProps) => {
    const collapse: CollapseModel = vm.$inject('collapse')
    const name = itemProps.name ?? vm.$uid
    const state = { 'is-active': collapse.activeNames.includes(name) }
    return (
      <div className={classNames('el-collapse-item', state, { 'is-disabled': itemProps.disabled })}>
        <AntCollapse
          ghost
          activeKey={state['is-active'] ? 'item' : []}
          collapsible={itemProps.disabled ? 'disabled' : undefined}
          classNames={{
            root: 'el-collapse-item__root',
            header: classNames('el-collapse-item__header', state),
            body: 'el-collapse-item__content',
          }}
          expandIcon={() => <i className={classNames('el-collapse-item__arrow el-icon-arrow-right', state)} />}
          items={[
            { key: 'item', label: vm.$slot('title') ?? itemProps.title, children: vm.$slot(), forceRender: true },
          ]}
          onChange={() => collapse.toggleItem(name)}
        />
      </div>
    )
  },
)

import { Descriptions as AntDescriptions } from 'antd'
import { classNames, styles } from '../runtime/markup'
import { Model } from '../runtime/model'
import { defineAdapter, getBlockClasses, optionalAny, optionalString, resolveSize } from './adapter'
import { PartModel, PartRegistry, renderMarker } from './parts'

const styleProps = {
  labelStyle: optionalAny,
  contentStyle: optionalAny,
  labelClassName: optionalString,
  contentClassName: optionalString,
}
const props = {
  ...styleProps,
  border: false,
  column: 3,
  direction: optionalAny,
  size: optionalString,
  title: optionalString,
  extra: optionalString,
  colon: true,
}
const itemProps = { ...styleProps, label: optionalString, span: 1 }

class DescriptionsModel extends Model<typeof props> {
  static props = props
  parts = new PartRegistry<ItemModel>()

  provide() {
    return { descriptions: this.parts }
  }
}

class ItemModel extends PartModel<typeof itemProps> {
  static props = itemProps
  static host = 'descriptions'
}

export const Descriptions = defineAdapter('ElDescriptions', DescriptionsModel, (vm) => (
  <div className={classNames(getBlockClasses('el-descriptions', resolveSize(vm.props.size)))}>
    {vm.parts.renderHost(vm.$slot(), () => (
      <AntDescriptions
        bordered={Boolean(vm.props.border)}
        column={Number(vm.props.column)}
        layout={vm.props.direction}
        classNames={{
          header: 'el-descriptions__header',
          title: 'el-descriptions__title',
          extra: 'el-descriptions__extra',
        }}
        title={vm.$slot('title') ?? vm.props.title}
        extra={vm.$slot('extra') ?? vm.props.extra}
        items={vm.parts.all.map((item) => {
          const getSetting = (name: keyof typeof styleProps) => item.props[name] || vm.props[name]
          return {
            key: item.$uid,
            label: item.renderContent('label') ?? item.props.label,
            children: item.renderContent() ?? '',
            span: Number(item.props.span),
            classNames: {
              label: classNames(
                'el-descriptions-item__label',
                vm.props.border ? 'is-bordered-label' : vm.props.colon && 'has-colon',
                getSetting('labelClassName'),
              ),
              content: classNames('el-descriptions-item__content', getSetting('contentClassName')),
            },
            styles: { label: styles(getSetting('labelStyle')), content: styles(getSetting('contentStyle')) },
          }
        })}
      />
    ))}
  </div>
))

export const DescriptionsItem = defineAdapter('ElDescriptionsItem', ItemModel, renderMarker)

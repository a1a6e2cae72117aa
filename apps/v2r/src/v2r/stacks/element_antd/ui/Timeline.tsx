import { Timeline as AntTimeline } from 'antd'
import { classNames } from '../runtime/markup'
import { Model } from '../runtime/model'
import { defineAdapter, getBlockClasses, optionalString } from './adapter'
import { renderIcon } from './icons'
import { PartModel, PartRegistry, renderMarker } from './parts'

const props = { reverse: false }
const itemProps = {
  timestamp: optionalString,
  hideTimestamp: false,
  placement: 'bottom',
  type: '',
  color: optionalString,
  icon: optionalString,
  size: 'normal',
}

class TimelineModel extends Model<typeof props> {
  static props = props
  parts = new PartRegistry<ItemModel>()

  provide() {
    return { timeline: this.parts }
  }
}

class ItemModel extends PartModel<typeof itemProps> {
  static props = itemProps
  static host = 'timeline'
}

function createItem(item: ItemModel) {
  const { timestamp, hideTimestamp, placement, type, color, size } = item.props
  const { className, style, ...scope } = item.getRootProps()
  const time = !hideTimestamp && <div className={`el-timeline-item__timestamp is-${placement}`}>{timestamp}</div>
  const dot = item.renderContent('dot')
  return {
    key: item.$uid,
    className: classNames('el-timeline-item', className),
    style,
    classNames: {
      icon: dot ? 'el-timeline-item__dot' : classNames(getBlockClasses('el-timeline-item__node', size, type)),
      rail: 'el-timeline-item__tail',
      content: 'el-timeline-item__wrapper',
    },
    styles: { icon: { backgroundColor: dot ? undefined : color } },
    icon: dot ?? renderIcon(item.props.icon, 'el-timeline-item__icon'),
    content: (
      <div {...scope} onClick={item.forwardClick}>
        {placement === 'top' && time}
        <div className="el-timeline-item__content">{item.renderContent()}</div>
        {placement === 'bottom' && time}
      </div>
    ),
  }
}

export const Timeline = defineAdapter('ElTimeline', TimelineModel, (vm) => (
  <ul className="el-timeline">
    {vm.parts.renderHost(vm.$slot(), () => (
      <AntTimeline reverse={Boolean(vm.props.reverse)} items={vm.parts.all.map(createItem)} />
    ))}
  </ul>
))

export const TimelineItem = defineAdapter('ElTimelineItem', ItemModel, renderMarker)

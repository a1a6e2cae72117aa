import { Alert as AntAlert, Badge as AntBadge, Tag as AntTag } from 'antd'
import { classNames } from '../runtime/markup'
import {
  defineStatelessAdapter,
  getBlockClasses,
  optionalAny,
  optionalNumber,
  optionalString,
  resolveSize,
} from './adapter'

export const Tag = defineStatelessAdapter(
  'ElTag',
  { closable: false, type: '', color: optionalString, effect: 'light', size: optionalString, hit: false },
  (vm, { closable, type, color, effect, size, hit }) => (
    <AntTag
      className={classNames(getBlockClasses('el-tag', type, resolveSize(size), effect), { 'is-hit': hit })}
      style={{ backgroundColor: color }}
      closable={Boolean(closable) && { closeIcon: <i className="el-tag__close el-icon-close" /> }}
      onClick={(event) => vm.emit('click', event)}
      onClose={(event) => {
        // The app decides whether to remove the tag.
        event.preventDefault()
        vm.emit('close', event)
      }}
    >
      {vm.$slot()}
    </AntTag>
  ),
)

const alertProps = {
  title: optionalString,
  description: optionalString,
  type: 'info',
  effect: 'light',
  closable: true,
  closeText: optionalString,
  showIcon: false,
  center: false,
}

export const Alert = defineStatelessAdapter(
  'ElAlert',
  alertProps,
  (vm, { title, type, effect, closable, closeText, showIcon, center }) => {
    const description = vm.props.description || vm.$slot()
    const severity = type === 'success' || type === 'warning' || type === 'error' ? type : 'info'
    return (
      <AntAlert
        className={classNames(getBlockClasses('el-alert', type), `is-${effect}`, { 'is-center': center })}
        classNames={{
          section: 'el-alert__content',
          title: classNames('el-alert__title', { 'is-bold': description }),
          description: 'el-alert__description',
          close: classNames('el-alert__closebtn', { 'is-customed': closeText }),
        }}
        type={severity}
        title={vm.$slot('title') ?? title}
        description={description}
        showIcon={Boolean(showIcon)}
        icon={<i className={classNames(`el-alert__icon el-icon-${severity}`, { 'is-big': description })} />}
        closable={
          Boolean(closable) && {
            closeIcon: closeText || <i className="el-icon-close" />,
            onClose: () => vm.emit('close'),
          }
        }
      />
    )
  },
)

export const Badge = defineStatelessAdapter(
  'ElBadge',
  { value: optionalAny, max: optionalNumber, isDot: false, hidden: false, type: '' },
  (vm, { value, max, isDot, hidden, type }) => (
    <AntBadge
      className="el-badge"
      classNames={{
        indicator: classNames(getBlockClasses('el-badge__content', type), { 'is-fixed': vm.$slot(), 'is-dot': isDot }),
      }}
      count={
        hidden || isDot || value == null || value === ''
          ? null
          : typeof value === 'number' && value > max!
            ? `${max}+`
            : value
      }
      dot={Boolean(isDot && !hidden)}
      overflowCount={Infinity}
      showZero
    >
      {vm.$slot()}
    </AntBadge>
  ),
)

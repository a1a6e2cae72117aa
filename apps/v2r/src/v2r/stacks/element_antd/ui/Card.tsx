import { Card as AntCard } from 'antd'
import { classNames, styles } from '../runtime/markup'
import { defineStatelessAdapter, optionalAny } from './adapter'

export const Card = defineStatelessAdapter(
  'ElCard',
  { header: optionalAny, bodyStyle: optionalAny, shadow: 'always' },
  (vm, { header, bodyStyle, shadow }) => (
    <AntCard
      className={classNames('el-card', `is-${shadow}-shadow`)}
      classNames={{ header: 'el-card__header', body: 'el-card__body' }}
      styles={{ body: styles(bodyStyle) }}
      title={vm.$slot('header') ?? header}
    >
      {vm.$slot()}
    </AntCard>
  ),
)

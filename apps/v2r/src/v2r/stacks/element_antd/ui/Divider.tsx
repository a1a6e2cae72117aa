import { Divider as AntDivider } from 'antd'
import { classNames } from '../runtime/markup'
import { defineStatelessAdapter, getBlockClasses } from './adapter'

export const Divider = defineStatelessAdapter(
  'ElDivider',
  { direction: 'horizontal', contentPosition: 'center' },
  (vm, { direction, contentPosition }) => (
    <AntDivider
      className={classNames(getBlockClasses('el-divider', direction))}
      classNames={{ content: `el-divider__text is-${contentPosition}` }}
      orientation={direction === 'vertical' ? direction : 'horizontal'}
    >
      {direction === 'vertical' ? undefined : vm.$slot()}
    </AntDivider>
  ),
)

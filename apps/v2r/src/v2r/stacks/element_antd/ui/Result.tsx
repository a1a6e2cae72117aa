import { Empty as AntEmpty, Result as AntResult } from 'antd'
import { defineStatelessAdapter, optionalAny, optionalNumber, optionalString } from './adapter'
import { t } from './locale'

export const Empty = defineStatelessAdapter(
  'ElEmpty',
  { image: optionalString, imageSize: optionalNumber, description: optionalString },
  (vm, props) => (
    <AntEmpty
      className="el-empty"
      classNames={{ image: 'el-empty__image', description: 'el-empty__description', footer: 'el-empty__bottom' }}
      image={vm.$slot('image') ?? (props.image || undefined)}
      styles={{ image: { width: props.imageSize } }}
      description={vm.$slot('description') ?? <p>{props.description || t('el.empty.description')}</p>}
    >
      {vm.$slot()}
    </AntEmpty>
  ),
)

export const Result = defineStatelessAdapter(
  'ElResult',
  { title: optionalString, subTitle: optionalString, icon: optionalAny },
  (vm, props) => (
    <AntResult
      className="el-result"
      classNames={{ title: 'el-result__title', subTitle: 'el-result__subtitle', extra: 'el-result__extra' }}
      status={props.icon}
      icon={vm.$slot('icon')}
      title={vm.$slot('title') ?? (props.title && <p>{props.title}</p>)}
      subTitle={vm.$slot('subTitle') ?? (props.subTitle && <p>{props.subTitle}</p>)}
      extra={vm.$slot('extra')}
    />
  ),
)

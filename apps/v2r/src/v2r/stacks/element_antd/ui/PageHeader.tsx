import { FloatButton } from 'antd'
import { defineStatelessAdapter, optionalString } from './adapter'
import { t } from './locale'

export const PageHeader = defineStatelessAdapter(
  'ElPageHeader',
  { title: optionalString, content: optionalString },
  (vm, { title, content }) => (
    <div className="el-page-header">
      <button type="button" className="el-page-header__left" onClick={() => vm.emit('back')}>
        <i className="el-icon-back" />
        <span className="el-page-header__title">{vm.$slot('title') ?? title ?? t('el.pageHeader.title')}</span>
      </button>
      <div className="el-page-header__content">{vm.$slot('content') ?? content}</div>
    </div>
  ),
)

export const Backtop = defineStatelessAdapter(
  'ElBacktop',
  { visibilityHeight: 200, target: optionalString, right: 40, bottom: 40 },
  (vm, { visibilityHeight, target, right, bottom }) => (
    <FloatButton.BackTop
      className="el-backtop"
      visibilityHeight={Number(visibilityHeight)}
      target={target ? () => document.querySelector<HTMLElement>(target) ?? window : undefined}
      icon={vm.$slot() ?? <i className="el-icon-caret-top" />}
      style={{ insetInlineEnd: Number(right), bottom: Number(bottom) }}
      onClick={(event) => vm.emit('click', event)}
    />
  ),
)

// Plain markup: apps select the last item with `:last-child`, and Ant Design's breadcrumb wraps each item.
import { classNames } from '../runtime/markup'
import { Model } from '../runtime/model'
import { defineAdapter, defineStatelessAdapter, optionalAny, optionalString } from './adapter'
import { renderIcon } from './icons'

const props = { separator: '/', separatorClass: optionalString }

class BreadcrumbModel extends Model<typeof props> {
  static props = props

  provide() {
    return { breadcrumb: this }
  }
}

export const Breadcrumb = defineAdapter('ElBreadcrumb', BreadcrumbModel, (vm) => (
  <div className="el-breadcrumb" role="navigation" aria-label="Breadcrumb">
    {vm.$slot()}
  </div>
))

export const BreadcrumbItem = defineStatelessAdapter(
  'ElBreadcrumbItem',
  { to: optionalAny, replace: false },
  (vm, { to, replace }) => {
    const { separator, separatorClass } = vm.$inject('breadcrumb')?.props ?? props
    return (
      <span className="el-breadcrumb__item">
        <span
          className={classNames('el-breadcrumb__inner', { 'is-link': to })}
          role={to ? 'link' : undefined}
          onClick={() => to && vm.$router?.[replace ? 'replace' : 'push'](to)}
        >
          {vm.$slot()}
        </span>
        {renderIcon(separatorClass, 'el-breadcrumb__separator') ?? (
          <span className="el-breadcrumb__separator">{separator}</span>
        )}
      </span>
    )
  },
)

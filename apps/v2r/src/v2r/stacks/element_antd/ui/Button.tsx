import { Button as AntButton, Typography, type ButtonProps } from 'antd'
import { classNames } from '../runtime/markup'
import {
  defineAdapter,
  defineStatelessAdapter,
  FieldModel,
  fieldProps,
  getBlockClasses,
  optionalString,
} from './adapter'
import { renderIcon } from './icons'

const props = {
  ...fieldProps,
  type: 'default',
  icon: '',
  nativeType: 'button' as ButtonProps['htmlType'],
  loading: false,
  plain: false,
  autofocus: false,
  round: false,
  circle: false,
}

class ButtonModel extends FieldModel<typeof props> {
  static props = props
}

export const Button = defineAdapter('ElButton', ButtonModel, (vm) => {
  const { type, plain, circle, round, loading } = vm.props
  const content = vm.$slot()
  // An explicit `:disabled="false"` overrides a disabled form.
  const disabled = vm.isDisabled && vm.$options.propsData.disabled !== false
  return (
    <AntButton
      className={classNames(getBlockClasses('el-button', type, vm.sizeName), {
        'is-disabled': disabled,
        'is-loading': loading,
        'is-plain': plain,
        'is-round': round,
        'is-circle': circle,
      })}
      htmlType={vm.props.nativeType}
      disabled={Boolean(disabled || loading)}
      autoFocus={Boolean(vm.props.autofocus)}
      autoInsertSpace={false}
      onClick={(event) => vm.emit('click', event)}
    >
      {renderIcon(loading ? 'el-icon-loading' : vm.props.icon)}
      {content != null && <span>{content}</span>}
    </AntButton>
  )
})

export const ButtonGroup = defineStatelessAdapter('ElButtonGroup', {}, (vm) => (
  <div className="el-button-group">{vm.$slot()}</div>
))

export const Link = defineStatelessAdapter(
  'ElLink',
  { type: 'default', underline: true, disabled: false, href: optionalString, icon: optionalString },
  (vm, { type, underline, disabled, href, icon: iconClass }) => (
    <Typography.Link
      className={classNames(getBlockClasses('el-link', type), {
        'is-underline': underline && !disabled,
        'is-disabled': disabled,
      })}
      href={disabled ? undefined : href}
      disabled={Boolean(disabled)}
      onClick={(event) => disabled || href || vm.emit('click', event)}
    >
      {renderIcon(iconClass)}
      {vm.$slot() != null && <span className="el-link--inner">{vm.$slot()}</span>}
      {vm.$slot('icon')}
    </Typography.Link>
  ),
)

export const Icon = defineStatelessAdapter('ElIcon', { name: optionalString }, (_, { name }) => (
  <i className={`el-icon-${name}`} />
))

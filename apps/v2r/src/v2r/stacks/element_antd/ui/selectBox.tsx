// The input part of a select or cascader, with the classes of Element's text input.
import type { ReactNode } from 'react'
import { classNames } from '../runtime/markup'
import { getBlockClasses } from './adapter'

interface BoxOptions {
  size: string
  disabled: boolean
  hasPrefix?: boolean
  /** The classes of the popup, and of each of its items. */
  popup: { root?: string; listItem?: string }
}

export function getSelectBoxProps({ size, disabled, hasPrefix, popup }: BoxOptions) {
  const tag = classNames(getBlockClasses('el-tag', 'info', /^(small|mini)$/.test(size) ? 'mini' : 'small'))
  return {
    disabled,
    className: classNames(getBlockClasses('el-input', size, hasPrefix && 'prefix', 'suffix'), {
      'is-disabled': disabled,
    }),
    classNames: {
      content: 'el-input__inner',
      input: 'el-select__search',
      placeholder: 'el-select__placeholder',
      prefix: 'el-input__prefix',
      suffix: 'el-input__suffix',
      item: tag,
      itemRemove: 'el-tag__close',
      popup,
    },
    suffixIcon: <i className="el-select__caret el-input__icon el-icon-arrow-up" />,
  }
}

/** Renders the label of a single selected value. */
export const renderValue = (label: ReactNode) => label && <span className="el-select__value">{label}</span>

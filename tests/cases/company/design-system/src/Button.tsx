import type { MouseEventHandler, ReactNode } from 'react'

export interface ButtonProps {
  tone?: 'neutral' | 'accent' | 'danger'
  disabled?: boolean
  onClick?: MouseEventHandler
  children?: ReactNode
}

export function Button({ tone = 'neutral', ...rest }: ButtonProps) {
  return <button type="button" className={`ds-button ds-${tone}`} {...rest} />
}

import type { ChangeEventHandler } from 'react'

export interface TextFieldProps {
  label: string
  value: string
  onChange: ChangeEventHandler<HTMLInputElement>
}

export function TextField({ label, ...rest }: TextFieldProps) {
  return (
    <label className="ds-field">
      <span className="ds-label">{label}</span>
      <input {...rest} />
    </label>
  )
}

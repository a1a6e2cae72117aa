import { callWithErrorHandling } from '../runtime/errors'

/** Adapts a rule so that the current async-validator validates `value` like the release that Element bundles. */
export function toCompatibleRule({ trigger: _trigger, ...rule }: Untyped, name: string, value: unknown): Untyped {
  // Only the callback settles validation: the return value is ignored, and a validator that throws never settles.
  const withValidator = (validator: Listener) => ({
    ...rule,
    validator: (...args: unknown[]) => void callWithErrorHandling(validator, undefined, 'validator', args),
  })
  if (rule.validator) return withValidator(rule.validator)
  // An empty string is an invalid number, not a missing value.
  if (rule.type === 'number' && value === '' && !rule.transform) {
    return withValidator((_rule, _value, done) => done(`${name} is not a number`))
  }
  const isOptionalEmptyArray = rule.type === 'array' && !rule.required && Array.isArray(value) && !value.length
  return isOptionalEmptyArray ? withValidator((_rule, _value, done) => done()) : rule
}

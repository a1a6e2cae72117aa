import typescript from 'typescript-eslint'

export default typescript.config({
  files: ['src/**/*.{ts,tsx}'],
  extends: [typescript.configs.base],
  rules: {
    'no-alert': 'error',
    'no-var': 'error',
    'prefer-const': 'error',
    '@typescript-eslint/ban-ts-comment': 'error',
  },
})

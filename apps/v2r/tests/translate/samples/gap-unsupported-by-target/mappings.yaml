components:
  acme-button:
    module: ~/ui/Button
    props: {ripple: {gap: The new button has no animations}}
support:
  ui/Button.tsx: 'export default (props: Record<string, unknown>) => <button {...props} />'

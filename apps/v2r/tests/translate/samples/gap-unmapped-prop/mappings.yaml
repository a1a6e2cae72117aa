components:
  acme-button:
    module: ~/ui/Button
support:
  ui/Button.tsx: 'export default (props: Record<string, unknown>) => <button {...props} />'

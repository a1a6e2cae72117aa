components:
  acme-button:
    module: ~/ui/Button
    props: {type: {to: tone, values: {primary: accent}}}
    events: {press: {to: onClick}}
support:
  ui/Button.tsx: 'export default (props: Record<string, unknown>) => <button {...props} />'

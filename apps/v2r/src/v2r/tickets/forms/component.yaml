# module: "@company/design"
# export: Button
# props:
#   type: {to: tone, values: {primary: accent}}
#   disabled: {}
# events:
#   input: {to: onChange, payload: $0.target.value}
# slots:
#   footer: {to: actions}
# model: {prop: value, event: input}

# names:
#   formatMoney: {module: "@company/foundation", export: formatMoney}
#   default: {drop: It only registers the components.}
# tags:
#   OldButton: old-button

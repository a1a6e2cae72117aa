# module: "@company/foundation"
# export: tooltip

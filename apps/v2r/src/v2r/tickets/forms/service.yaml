# module: "@company/foundation"
# export: toast

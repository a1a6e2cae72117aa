# to: onChange
# payload: $0.target.value

# to: tone
# values: {primary: accent}

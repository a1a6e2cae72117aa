# to: actions

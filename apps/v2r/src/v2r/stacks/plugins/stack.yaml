name: vue2→react
chosen_by: []
class_prefixes: []

"""The model backend: a class with the component's members, and a view function. It can express any component."""

"""The analysis phase: facts about an app, a module and a component, read from syntax trees. It emits nothing."""

"""Infers the structure of a Vue 2 project. `infer.infer_app` is the entry point and returns an `app.SourceApp`."""

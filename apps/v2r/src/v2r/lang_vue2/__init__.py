"""The Vue 2 front end: `parse` builds syntax trees, `script` the component model, and `project` the app model."""

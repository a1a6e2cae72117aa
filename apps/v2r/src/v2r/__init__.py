"""V2R Studio migrates a Vue 2 app to React, page by page."""

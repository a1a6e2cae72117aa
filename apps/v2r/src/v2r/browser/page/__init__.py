"""The TypeScript modules that run inside a page, and the code that bundles them."""

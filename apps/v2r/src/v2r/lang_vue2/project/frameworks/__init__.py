"""One module for each build framework. To add one, subclass `base.Framework` and list it in `registry`."""

"""Launch Chromium and run steps in its tabs."""

"""Package manifests, lock files, workspaces and registry configuration."""

export const loadPlugins = (directory) => require.context(directory)

packages: ['apps/*']

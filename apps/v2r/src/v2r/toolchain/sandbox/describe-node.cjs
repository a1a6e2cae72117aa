// Prints the files that Node needs to start: its executable, then its shared libraries.
process.report.excludeNetwork = true
console.log(JSON.stringify([process.execPath, ...process.report.getReport().sharedObjects]))

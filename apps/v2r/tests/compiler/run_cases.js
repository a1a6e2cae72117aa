const results = []
for (let number = 0; number < Number(process.argv[2]); number++) {
  results.push((await import(`./src/case${number}.js`)).default())
}
console.log(JSON.stringify(results))

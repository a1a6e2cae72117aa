/** Answers a deep link such as `/admin/users` with the page of its entry, `admin/index.html` or `admin.html`. */
export function entryFallback(pages) {
  const nested = pages.filter((page) => page !== 'index.html').sort((a, b) => b.length - a.length)
  const serve = ({ middlewares, config }) => {
    middlewares.use((request, _response, next) => {
      const path = `${request.url.split('?')[0]}/`
      const page = nested.find((name) => path.startsWith(`${config.base}${name.replace(/(\/index)?\.html$/, '')}/`))
      if (page && request.headers.accept?.includes('text/html')) request.url = config.base + page
      next()
    })
  }
  return { name: 'entry-fallback', configureServer: serve, configurePreviewServer: serve }
}

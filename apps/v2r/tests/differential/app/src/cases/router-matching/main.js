import Vue from 'vue'
import Router from 'vue-router'

Vue.use(Router)
const router = new Router({
  mode: 'abstract',
  base: '/shop/',
  routes: [
    { path: '*', name: 'missing' },
    { path: '/', name: 'home' },
    { path: '/user/:id(\\d+)', name: 'user', alias: ['/u/:id'], meta: { n: 1 }, children: [{ path: '', name: 'profile' }, { path: 'posts/:page?', name: 'posts' }, { path: '/top' }] },
    { path: '/files/:path*', name: 'files' },
    { path: '/tags/:tag+', name: 'tags' },
    { path: '/redirect/:path(.*)' },
    { path: '/(new|old)/:name.:ext?' },
    { path: '/docs/*', name: 'docs' },
    { path: '/Exact', caseSensitive: true, pathToRegexpOptions: { strict: true } },
    { path: '/go/:id', redirect: '/user/:id' },
    { path: '/named/:id', redirect: { name: 'posts', query: { via: 'name' } } },
    { path: '/call', redirect: to => `/docs/${to.query.page}` },
    { path: '/parent', redirect: 'noRedirect', children: [{ path: 'inner', redirect: 'sibling' }, { path: 'sibling' }] },
    { path: '', children: [{ path: 'rootless' }] },
    { path: 'https://example.invalid/page' },
  ],
})
const targets = [
  ...'/ /user/1 /USER/1/ /user/x /u/2/posts /user/1/posts/3?a=1&a=2&b&c=%20+é&d=x=y#h /top /files /files/a/b%20c /tags /tags/a/b'.split(' '),
  ...'/redirect/a/b /new/a.txt /old/a /docs/a/b /Exact /exact /Exact/ /go/5?x=1#k /named/6 /call?page=2 /parent /parent/inner /rootless'.split(' '),
  ...'posts ../8 ./posts/1 ?only=query #hash /%E0%A4%A /docs/中文 //x https://example.invalid/page'.split(' '),
  { name: 'posts' },
  { name: 'posts', params: { id: 9, page: 0 } },
  { name: 'user', params: { id: 'x' } },
  { name: 'files', params: { path: ['a b', 'c/d'] } },
  { name: 'docs', params: { pathMatch: 'a/b?' } },
  { name: 'unknown' },
  { params: { id: 4 } },
  { path: '/top?a=1', query: { b: [1, null, undefined], c: null, d: undefined, e: "!'(),*&=" }, hash: 'h' },
  { query: { n: 1, o: { p: 1 } } },
  { path: 'posts', append: true },
]
router.push('/user/7')
for (const target of targets) {
  const { href, route } = router.resolve(target)
  const { name, path, params, query, hash, fullPath, meta, redirectedFrom, matched } = route
  console.log(target, href, { name, path, params, query, hash, fullPath, meta, redirectedFrom }, matched.map(record => record.path))
}
console.log(router.getRoutes().map(record => record.path))

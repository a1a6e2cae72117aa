var render = function () {
  var _vm = this, _c = _vm._self._c
  return _c('div', _vm._b({}, 'div', { title: 'list' }, false), [
    _vm._m(0),
    _vm._l(_vm.items, function (item) { return _c('i', { key: item }, [_vm._v(_vm._s(item))]) }),
    _vm.items.length > 2 ? _c('u') : _vm._e(),
    _vm._t('default', function () { return [_vm._v('empty')] })
  ], 2)
}
var staticRenderFns = [function () { var _vm = this, _c = _vm._self._c; return _c('b', [_vm._v('Items')]) }]

export default { props: ['items'], render: render, staticRenderFns: staticRenderFns }

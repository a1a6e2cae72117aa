// Plain markup: Ant Design's Layout sets colors and heights that conflict with the app's styles.
import { createElement } from 'react'
import { classNames, styles } from '../runtime/markup'
import { Model } from '../runtime/model'
import { defineAdapter, defineStatelessAdapter, optionalAny, optionalString } from './adapter'

export const Container = defineStatelessAdapter('ElContainer', { direction: optionalString }, (vm, { direction }) => (
  <section className={classNames('el-container', direction && `is-${direction}`)}>{vm.$slot()}</section>
))

export const Header = defineStatelessAdapter('ElHeader', { height: '60px' }, (vm, { height }) => (
  <header className="el-header" style={{ height }}>
    {vm.$slot()}
  </header>
))

export const Footer = defineStatelessAdapter('ElFooter', { height: '60px' }, (vm, { height }) => (
  <footer className="el-footer" style={{ height }}>
    {vm.$slot()}
  </footer>
))

export const Aside = defineStatelessAdapter('ElAside', { width: '300px' }, (vm, { width }) => (
  <aside className="el-aside" style={{ width }}>
    {vm.$slot()}
  </aside>
))

export const Main = defineStatelessAdapter('ElMain', {}, (vm) => <main className="el-main">{vm.$slot()}</main>)

const props = {
  wrapStyle: optionalAny,
  wrapClass: optionalAny,
  viewStyle: optionalAny,
  viewClass: optionalAny,
  tag: 'div',
}

class ScrollbarModel extends Model<typeof props> {
  static props = props

  get wrap() {
    return this.refs.wrap
  }

  /** No-op: the scrollbars are native. */
  update() {}
}

export const Scrollbar = defineAdapter('ElScrollbar', ScrollbarModel, (vm) => {
  const { wrapStyle, wrapClass, viewStyle, viewClass, tag } = vm.props
  const view = {
    className: classNames('el-scrollbar__view', viewClass),
    style: styles(viewStyle),
    ref: vm.$ref('resize'),
  }
  return (
    <div className="el-scrollbar">
      <div ref={vm.$ref('wrap')} className={classNames('el-scrollbar__wrap', wrapClass)} style={styles(wrapStyle)}>
        {createElement(tag, view, vm.$slot())}
      </div>
    </div>
  )
})

/** Renders its child without a transition. */
export const CollapseTransition = defineStatelessAdapter('ElCollapseTransition', {}, (vm) => vm.$slot())

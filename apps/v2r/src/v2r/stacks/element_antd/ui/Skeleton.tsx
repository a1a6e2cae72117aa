import { Skeleton as AntSkeleton, Spin } from 'antd'
import { Fragment } from 'react'
import { each } from '../runtime/markup'
import { Model } from '../runtime/model'
import { defineAdapter, defineStatelessAdapter } from './adapter'

const props = { animated: false, count: 1, rows: 4, loading: true, throttle: 0 }

class SkeletonModel extends Model<typeof props> {
  static props = props
  showsSkeleton = this.props.throttle > 0 ? false : this.props.loading

  provide() {
    return { skeleton: this }
  }

  watch() {
    const syncLoading = (loading: boolean) => {
      clearTimeout(this.$timer)
      if (loading && this.props.throttle > 0)
        this.$timer = setTimeout(() => (this.showsSkeleton = true), this.props.throttle)
      else this.showsSkeleton = loading
    }
    this.$watch('loading', syncLoading, { immediate: true })
  }
}

export const Skeleton = defineAdapter('ElSkeleton', SkeletonModel, (vm) => {
  const { animated, count, rows } = vm.props
  const defaultSkeleton = <AntSkeleton active={Boolean(animated)} paragraph={{ rows: rows - 1 }} />
  return (
    <div>
      {vm.showsSkeleton
        ? each(count, (key) => <Fragment key={key}>{vm.$slot('template') ?? defaultSkeleton}</Fragment>)
        : vm.$slot()}
    </div>
  )
})

export const SkeletonItem = defineStatelessAdapter('ElSkeletonItem', { variant: 'text' }, (vm, { variant }) => {
  const Shape = variant === 'image' ? AntSkeleton.Image : AntSkeleton.Node
  const fill = {
    width: '100%',
    height: '100%',
    display: 'flex',
    borderRadius: variant === 'circle' ? '50%' : undefined,
  }
  return (
    <div className={`el-skeleton__item el-skeleton__${variant}`}>
      <Shape active={Boolean(vm.$inject('skeleton')?.props.animated)} styles={{ root: fill, content: fill }} />
    </div>
  )
})

export const Spinner = defineStatelessAdapter('ElSpinner', {}, () => (
  <span className="el-spinner">
    <Spin />
  </span>
))

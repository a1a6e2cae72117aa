import { Carousel as AntCarousel } from 'antd'
import { Model } from '../runtime/model'
import { defineAdapter, optionalAny, optionalString, toCssLength } from './adapter'
import { PartModel, PartRegistry, renderMarker } from './parts'

const props = {
  initialIndex: 0,
  height: optionalAny,
  autoplay: true,
  interval: 3000,
  indicatorPosition: optionalString,
  arrow: 'hover',
  loop: true,
  direction: 'horizontal',
}
const itemProps = { name: optionalString, label: optionalAny }

class CarouselModel extends Model<typeof props> {
  static props = props
  parts = new PartRegistry<ItemModel>()
  activeIndex = this.props.initialIndex

  provide() {
    return { slides: this.parts }
  }

  watch() {
    this.$watch('activeIndex', (index: number, oldIndex: number) => {
      this.refs.slides?.goTo(index, true)
      this.emit('change', index, oldIndex)
      this.startTimer()
    })
    this.$watch('autoplay', this.startTimer)
    this.$watch('interval', this.startTimer)
  }

  mounted() {
    this.startTimer()
  }

  beforeDestroy() {
    this.pauseTimer()
  }

  pauseTimer() {
    clearInterval(this.$timer)
  }

  startTimer() {
    this.pauseTimer()
    if (this.props.autoplay && this.props.interval > 0) this.$timer = setInterval(this.next, this.props.interval)
  }

  setActiveItem(nameOrIndex: string | number) {
    const items = this.parts.all
    const namedIndex = items.findIndex((item) => item.props.name === nameOrIndex)
    const index = namedIndex < 0 ? Number(nameOrIndex) : namedIndex
    if (!items.length || !Number.isInteger(index)) return
    const lastIndex = items.length - 1
    if (index < 0 || index > lastIndex) this.activeIndex = index < 0 === Boolean(this.props.loop) ? lastIndex : 0
    else this.activeIndex = index
  }

  prev() {
    this.setActiveItem(this.activeIndex - 1)
  }

  next() {
    this.setActiveItem(this.activeIndex + 1)
  }
}

class ItemModel extends PartModel<typeof itemProps> {
  static props = itemProps
  static host = 'slides'
}

export const Carousel = defineAdapter('ElCarousel', CarouselModel, (vm) => (
  <div className="el-carousel" onMouseEnter={vm.pauseTimer} onMouseLeave={vm.startTimer}>
    {vm.parts.renderHost(vm.$slot(), () => (
      // The fade effect does not clone slides. Clones would mount their components twice.
      <AntCarousel
        ref={(handle) => void vm.$setRef('slides', handle)}
        effect="fade"
        speed={0}
        initialSlide={vm.props.initialIndex}
        infinite={Boolean(vm.props.loop)}
        arrows={vm.props.arrow !== 'never' && vm.props.direction === 'horizontal'}
        dots={vm.props.indicatorPosition !== 'none'}
        dotPlacement={vm.props.direction === 'vertical' ? 'end' : 'bottom'}
        beforeChange={(_, index) => vm.setActiveItem(index)}
      >
        {vm.parts.all.map((item) => {
          const { className = '', style, ...scope } = item.getRootProps()
          return (
            <div key={item.$uid}>
              <div
                {...scope}
                className={`el-carousel__item ${className}`}
                style={{ height: toCssLength(vm.props.height) ?? 300, ...style }}
                onClick={item.forwardClick}
              >
                {item.renderContent()}
              </div>
            </div>
          )
        })}
      </AntCarousel>
    ))}
  </div>
))

export const CarouselItem = defineAdapter('ElCarouselItem', ItemModel, renderMarker)

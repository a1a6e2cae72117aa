import { Steps as AntSteps } from 'antd'
import { classNames } from '../runtime/markup'
import { Model } from '../runtime/model'
import { defineAdapter, getBlockClasses, optionalAny, optionalString, toCssLength } from './adapter'
import { PartModel, PartRegistry, renderMarker } from './parts'

const props = {
  space: optionalAny,
  active: optionalAny,
  direction: 'horizontal',
  alignCenter: false,
  simple: false,
  finishStatus: 'finish',
  processStatus: 'process',
}
const stepProps = { title: optionalString, icon: optionalString, description: optionalString, status: optionalString }

class StepsModel extends Model<typeof props> {
  static props = props
  parts = new PartRegistry<StepModel>()

  provide() {
    return { steps: this.parts }
  }

  watch() {
    this.$watch('active', (active: number, oldActive: number) => this.emit('change', active, oldActive))
  }

  getStatus(index: number): Untyped {
    const { active, finishStatus, processStatus } = this.props
    const explicitStatus = this.parts.all[index].props.status
    const isCurrent = index === active && (index === 0 || this.getStatus(index - 1) !== 'error')
    return explicitStatus || (index < active ? finishStatus : isCurrent ? processStatus : 'wait')
  }
}

class StepModel extends PartModel<typeof stepProps> {
  static props = stepProps
  static host = 'steps'
}

const STATUS_ICONS: Record<string, string> = { success: 'el-icon-check', error: 'el-icon-close' }

function renderStepIcon(step: StepModel, status: string, label: number | undefined) {
  const iconClass = step.props.icon || STATUS_ICONS[status]
  const defaultIcon = iconClass ? (
    <i className={`el-step__icon-inner ${iconClass}`} />
  ) : (
    <div className="el-step__icon-inner">{label}</div>
  )
  return (
    <div className={`el-step__icon is-${step.props.icon ? 'icon' : 'text'}`}>
      {step.renderContent('icon') ?? defaultIcon}
    </div>
  )
}

function createItem(vm: StepsModel, step: StepModel, index: number) {
  const { space, direction, alignCenter, simple } = vm.props
  const count = vm.parts.all.length
  const status = vm.getStatus(index)
  const isCentered = alignCenter && direction !== 'vertical' && !simple
  const { className, style } = step.getRootProps()
  const getPartClass = (part: string) => `el-step__${part} is-${status}`
  return {
    key: step.$uid,
    className: classNames(
      'el-step',
      simple ? 'is-simple' : `is-${direction}`,
      { 'is-center': isCentered, 'is-flex': index === count - 1 && !space && !isCentered },
      className,
    ),
    classNames: {
      icon: getPartClass('head'),
      section: 'el-step__main',
      title: getPartClass('title'),
      content: getPartClass('description'),
      rail: `el-step__line is-${index < vm.props.active ? status : 'wait'}`,
    },
    style: { flexBasis: (!simple && toCssLength(space)) || `${100 / (count - (isCentered ? 0 : 1) || 1)}%`, ...style },
    title: step.renderContent('title') ?? step.props.title,
    content: simple ? undefined : (step.renderContent('description') ?? step.props.description),
    icon: renderStepIcon(step, status, simple ? undefined : index + 1),
    status: status === 'success' ? 'finish' : status,
    onClick: step.forwardClick,
  }
}

export const Steps = defineAdapter('ElSteps', StepsModel, (vm) => (
  <div className={classNames(getBlockClasses('el-steps', vm.props.simple ? 'simple' : vm.props.direction))}>
    {vm.parts.renderHost(vm.$slot(), () => (
      <AntSteps
        current={vm.props.active ?? -1}
        responsive={false}
        items={vm.parts.all.map((step, index) => createItem(vm, step, index))}
      />
    ))}
  </div>
))

export const Step = defineAdapter('ElStep', StepModel, renderMarker)

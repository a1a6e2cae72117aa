import { getCaption } from '../core/dom.ts'
import { isSemantic } from '../core/settings.ts'
import { log } from '../core/stepLog.ts'
import { step } from '../core/stepState.ts'

const VUE_TRANSITION_CLASS = /-(enter|leave)-active\b/

type ElementAnimation = Animation &
  Partial<Pick<CSSTransition, 'transitionProperty'> & Pick<CSSAnimation, 'animationName'>> & {
    effect: KeyframeEffect & { target: Element }
  }

const isRunning = (animation: Animation): animation is ElementAnimation =>
  animation.playState === 'running' && animation.effect !== null

/** In the original, records only a `<transition>`'s motion: other motion depends on which elements Vue reuses. */
function recordMotion({ effect, transitionProperty }: ElementAnimation): void {
  if (isSemantic || !(step.expected || VUE_TRANSITION_CLASS.test(effect.target.getAttribute('class') ?? ''))) return
  const motion = transitionProperty ? `a change of ${transitionProperty}` : 'an animation'
  const durationMs = Math.round(Number(effect.getTiming().duration))
  log.motion.push(`"${getCaption(effect.target)}" plays ${motion} in ${durationMs} ms`)
}

/** Ends finite animations, and pauses infinite ones at their start. Returns whether any was running. */
export function finishAnimations(): boolean {
  const animations = document.getAnimations().filter(isRunning)
  for (const animation of animations) {
    const { target, pseudoElement } = animation.effect
    if (animation.effect.getComputedTiming().endTime === Infinity) {
      animation.pause()
      animation.currentTime = 0
      continue
    }
    recordMotion(animation)
    animation.finish()
    const eventInit = { bubbles: true, pseudoElement: pseudoElement ?? '' }
    const { transitionProperty: propertyName, animationName } = animation
    if (propertyName) target.dispatchEvent(new TransitionEvent('transitionend', { ...eventInit, propertyName }))
    if (animationName) target.dispatchEvent(new AnimationEvent('animationend', { ...eventInit, animationName }))
  }
  return animations.length > 0
}

/** The browser's events would duplicate those of `finishAnimations`, at a time that depends on the machine. */
export function suppressNativeAnimationEvents(): void {
  for (const type of ['transitionend', 'animationend']) {
    addEventListener(type, (event) => event.isTrusted && event.stopImmediatePropagation(), true)
  }
}

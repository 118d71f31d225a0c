import { depthOf } from '@/calculator/visit'
import { currentVisit, dispatch, subscribe } from './store'

const entryDepth = (): number => history.state?.calculatorDepth ?? 0

/**
 * Gives each step of the open dialog an entry in the browser's history, so that Back and Forward
 * move between questions. One entry, added again after each Back, would not do: browsers skip
 * entries that were added without a click. Returns a function that stops it.
 */
export function keepStepsInHistory(): () => void {
  const { pathname } = location
  let known = { depth: entryDepth(), href: location.href }
  let isRewinding = false

  const matchVisit = (): void => {
    // `history.go` takes effect later, and the visit is matched again then.
    if (isRewinding) return
    const wanted = depthOf(currentVisit())
    if (wanted < entryDepth()) {
      isRewinding = true
      history.go(wanted - entryDepth())
    }
    while (entryDepth() < wanted) {
      // Going back to the page's own history entry must not undo the scroll to the results.
      history.scrollRestoration = 'manual'
      history.pushState({ ...history.state, calculatorDepth: entryDepth() + 1 }, '')
    }
    known = { depth: entryDepth(), href: location.href }
  }

  const onPopState = (event: PopStateEvent): void => {
    if (location.pathname !== pathname) return
    const depth = entryDepth()
    // Otherwise Next would treat a step as a navigation, and might fetch or reload the page.
    if (depth !== known.depth && location.href === known.href) event.stopImmediatePropagation()
    if (!isRewinding) dispatch({ type: 'travel', depth })
    else {
      isRewinding = false
      matchVisit()
    }
    setTimeout(() => entryDepth() === 0 && (history.scrollRestoration = 'auto'))
  }

  matchVisit()
  const unsubscribe = subscribe(matchVisit)
  addEventListener('popstate', onPopState, { capture: true })
  return () => {
    unsubscribe()
    removeEventListener('popstate', onPopState, { capture: true })
  }
}

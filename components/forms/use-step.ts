import { useEffect, useState } from 'react'

/** The section that is shown. Each has an entry in the browser's history, so Back and Forward work. */
export function useStep(first: number): [step: number, goTo: (step: number) => void] {
  const [step, setStep] = useState(first)
  useEffect(() => {
    const follow = (event?: PopStateEvent): void => {
      if (history.state?.formStep === undefined) return
      // Otherwise Next would treat the step as a navigation, and might reload the page.
      event?.stopImmediatePropagation()
      setStep(history.state.formStep)
    }
    history.replaceState({ formStep: first, ...history.state }, '')
    follow()
    addEventListener('popstate', follow, { capture: true })
    return () => removeEventListener('popstate', follow, { capture: true })
  }, [first])
  const goTo = (next: number): void => {
    history.pushState({ ...history.state, formStep: next }, '')
    setStep(next)
  }
  return [step, goTo]
}

// Keeps the fade between pages, a view transition, from logging errors when the browser skips it.
/* eslint-disable baseline-js/use-baseline -- A browser without these features never sends their events. */
import { LAKE_PATH, STUDIO_PATH } from '@/model/sanity'

export function quietenFades(): void {
  addEventListener('pageswap', allowSkipping)
  addEventListener('pageswap', skipFadeToOtherPages)
  addEventListener('pagereveal', allowSkipping)
  addEventListener('unhandledrejection', ignoreAbortedFade)
}

/** A browser may skip a view transition, which is no error. */
function allowSkipping({ viewTransition }: PageRevealEvent | PageSwapEvent): void {
  viewTransition?.ready.catch(() => {})
}

/** Chromium also reports a transition that it gave up before the page could get hold of it. */
function ignoreAbortedFade(event: PromiseRejectionEvent): void {
  const { reason } = event
  if (reason instanceof DOMException && reason.message.startsWith('Transition was'))
    event.preventDefault()
}

/** The Studio and the sign-in pages do not fade in, and would log an error if a fade were begun. */
function skipFadeToOtherPages({ viewTransition, activation }: PageSwapEvent): void {
  const { pathname } = new URL(activation?.entry.url ?? '/', location.href)
  if (['/api', LAKE_PATH, STUDIO_PATH].some((path) => `${pathname}/`.startsWith(`${path}/`)))
    viewTransition?.skipTransition()
}

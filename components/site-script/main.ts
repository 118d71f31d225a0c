// The only script on a page without React. The server puts it in the head of every page, so it runs
// before the body exists and listens on the window.
import { count } from './count'
import { keepEarlyClicks } from './early-clicks'
import { quietenFades } from './fade'
import { hashTarget } from './hash-target'
import { helpReader } from './reading'

/** Old links have the form /#/blog/x, and only the browser sees what follows the hash. */
function followHash(): void {
  const target = hashTarget(location)
  if (target) location.replace(target)
}

/** CSS makes the header sticky. This only marks it as stuck, to give it a shadow. */
function markHeader(): void {
  document.querySelector('body > header')?.toggleAttribute('data-fixed', scrollY > 0)
}

/** The menu's buttons work by themselves, except in a browser that lacks `commandfor`. */
function operateMenu({ target }: MouseEvent): void {
  const menu = document.querySelector<HTMLDialogElement>('dialog#site_menu')
  const clicked = target as Element
  if (!menu) return
  if (clicked.closest('[command=show-modal]')) menu.showModal()
  // A click on the dimmed page lands on the dialog itself.
  else if (clicked === menu || clicked.closest('#site_menu :is(a, button)')) menu.close()
}

/** `loading="lazy"` would not do: without JavaScript, a browser contacts the third party at once. */
function loadEmbed({ target }: Event): void {
  const details = target as HTMLDetailsElement
  const frame = details.querySelector<HTMLIFrameElement>(':scope > div > iframe[data-src]')
  if (!details.open || !frame) return
  frame.src = frame.dataset.src ?? ''
  // The focused summary has been removed. Its container takes the focus, because a frame shows no
  // focus ring.
  frame.parentElement?.focus()
}

/** React's scripts, on a page that needs them. They wait until the page has been painted. */
function loadAfterPaint(sources: string[]): void {
  const load = (): void =>
    document.head.append(
      ...sources.map((src) => Object.assign(document.createElement('script'), { src })),
    )
  addEventListener('DOMContentLoaded', () => requestAnimationFrame(() => setTimeout(load)))
}

followHash()
// A page that the browser renders ahead counts once it is shown.
if (Object(document).prerendering) document.addEventListener('prerenderingchange', () => count())
else count()
addEventListener('hashchange', followHash)
addEventListener('scroll', markHeader, { passive: true })
addEventListener('click', operateMenu)
addEventListener('click', helpReader)
addEventListener('toggle', loadEmbed, { capture: true })
quietenFades()

const deferred = document.currentScript?.dataset.deferred
if (deferred) {
  keepEarlyClicks()
  loadAfterPaint(deferred.split(' '))
}

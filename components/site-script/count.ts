// The two paths are written out, because importing them would add a kilobyte to every page.

/** Tells the server of this page view, or of a step of the calculator. Nothing is stored in the browser. */
export function count(step?: string): void {
  const { pathname, search } = location
  if ('uncounted' in document.documentElement.dataset || pathname.startsWith('/form/for/')) return
  // The rest of the query may hold a search, or a report's figures.
  const tags = search.match(/(?<=[?&])utm_[^&]*/gi) ?? []
  const report = {
    path: `${pathname}?${tags.join('&')}`,
    referrer: document.referrer.split('?')[0],
    step,
  }
  navigator.sendBeacon('/api/visit', JSON.stringify(report))
}

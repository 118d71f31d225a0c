/** Runs in the browser, and stops every later timer of over half a second from firing. */
export function holdLongTimers(window: any) {
  const wait = window.setTimeout.bind(window)
  window.setTimeout = (work: () => void, after = 0) => (after > 500 ? 0 : wait(work, after))
}

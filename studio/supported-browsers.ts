import Bowser from 'bowser'

/** The first versions with all of Baseline 2023, which is what ESLint allows browser code to use. */
const OLDEST = { Chrome: '120', 'Microsoft Edge': '120', Firefox: '121', Safari: '17.2' }

/** Says what to upgrade to if the browser is known to be too old. Any other browser may try. */
export function browserProblem(userAgent: string): string | undefined {
  const browser = Bowser.getParser(userAgent || 'unknown')
  const { name, version } = browser.getBrowser()
  const [, oldest] = Object.entries(OLDEST).find(([known]) => known === name) ?? []
  if (!oldest || !version || oldest.localeCompare(version, 'en', { numeric: true }) <= 0) return
  return `The Studio does not work in ${name} ${version}. Update to ${name} ${oldest} or later, or use another browser.`
}

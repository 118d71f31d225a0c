import { expect, test } from 'vitest'
import { browserProblem } from './supported-browsers'

const safari = (version: string) =>
  `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/${version} Safari/605.1.15`
const firefox = (version: string) =>
  `Mozilla/5.0 (X11; Linux x86_64; rv:${version}) Gecko/20100101 Firefox/${version}`

test('a browser that is too old is refused by name', () => {
  expect(browserProblem(safari('16.6'))).toBe(
    'The Studio does not work in Safari 16.6. Update to Safari 17.2 or later, or use another browser.',
  )
  expect(browserProblem(firefox('99.0'))).toContain('Update to Firefox 121')
})

test.each([safari('17.2'), safari('17.10'), safari('26.0'), firefox('121.0'), 'Unheard of', ''])(
  '“%s” may open the Studio',
  (userAgent) => expect(browserProblem(userAgent)).toBeUndefined(),
)

import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { dark, light } from './colors'

const css = readFileSync('components/layout/tokens.css', 'utf8')

test.each([
  ['light', light, css.indexOf(':root')],
  ['dark', dark, css.indexOf('prefers-color-scheme: dark')],
])('the %s colours equal those of tokens.css', (_, palette, start) => {
  const rule = css.slice(start, css.indexOf('}', start))
  for (const [name, color] of Object.entries(palette)) {
    const token = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)
    expect(rule).toContain(`--${token}: ${color};`)
  }
})

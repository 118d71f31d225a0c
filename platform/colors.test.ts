import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { light, standardPalette, variableName, type Theme } from './colors'

const css = readFileSync('components/layout/tokens.css', 'utf8').replace(/\s/g, '')

test('tokens.css takes each colour from the firm’s palette, or else has the standard one', () => {
  for (const name of Object.keys(light) as (keyof Theme)[]) {
    const token = variableName('', name).slice(1)
    const value = (theme: 'light' | 'dark' | 'band') =>
      `var(${variableName(theme, name)},${standardPalette[theme][name]})`
    expect(css).toContain(`${token}:light-dark(${value('light')},${value('dark')});`)
    expect(css).toContain(`${token}:${value('band')};`)
  }
  expect(css).toContain(`--focus:${standardPalette.focus};`)
})

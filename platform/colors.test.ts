import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { dark, light } from './colors'

const css = readFileSync('components/layout/tokens.css', 'utf8')

test('the colours equal those of tokens.css', () => {
  for (const name of Object.keys(light) as (keyof typeof light)[]) {
    const token = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)
    expect(css).toContain(`--${token}: light-dark(${light[name]}, ${dark[name]});`)
  }
})

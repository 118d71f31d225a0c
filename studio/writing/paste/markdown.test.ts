import { expect, test } from 'vitest'
import { readPastedMarkdown } from '@/convert/markdown'
import { isMarkdown } from './markdown'

test.each([
  ['## Findings\r\ntext', '', true],
  ['a | b\n--- | ---\n1 | 2', '', true],
  ['Run `id` first.', '<div><span style="color:red">Run</span></div>', true],
  ['Run `id` first.', '<p>Run `id` first.</p>', false],
  ['#!/bin/sh\n## setup\nid', '', false],
  ['# id\nuid=0(root)', '', false],
  ['# find admins\n\nx = a*b*c', '', false],
  ['2 * 3 ** 4, see [1]', '', false],
])('%j with the HTML %j is Markdown: %s', (text, html, expected) => {
  expect(isMarkdown(text, html)).toBe(expected)
})

test('the first heading and template tags are kept', () => {
  const { html } = readPastedMarkdown('# Injection\n\nSend {{7*7}} or {% if a %}.')
  expect(html).toMatch(/Injection[^]*\{\{7\*7\}\} or \{% if a %\}/)
})

test('a private comment is left out, and a path that may have changed is reported', () => {
  const { html, notes } = readPastedMarkdown(
    '## Notes\n\nText. %% client is ACME %%\n\nC:\\Users\\.ssh',
  )
  expect(html).not.toContain('ACME')
  expect(notes.map(({ message }) => message).join()).toContain('backslashes')
})

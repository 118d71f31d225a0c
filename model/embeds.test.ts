import { expect, test } from 'vitest'
import { readPastedAddress, safeHref, socialPostEmbed, videoEmbed } from './embeds'

const form = 'https://forms.example.org/a?b=1&c=2'

test.each([
  [` ${form}\n`, { url: form }],
  ['forms.example.org/a?b=1&c=2', { url: form }],
  [
    `<iframe src="${form.replace('&', '&amp;')}" height="900"></iframe>`,
    { url: form, height: 900 },
  ],
  [`<div><IFRAME title='a > b' SRC='${form}' height=900px>`, { url: form, height: 900 }],
  [`<iframe src=“${form}” height=“900”></iframe>`, { url: form, height: 900 }],
  [`<iframe src="${form}" height="100%"></iframe>`, { url: form }],
  [`<iframe src="${form}" style="line-height:9px; height: 700px">`, { url: form, height: 700 }],
  [`<iframe data-tally-src="${form}"></iframe>`, { url: form }],
  ['<iframe src="//forms.example.org/a">', { url: 'https://forms.example.org/a' }],
  ['<iframe src="javascript:alert(1)">', undefined],
  ['<script src="https://forms.example.org/a.js"></script>', undefined],
  ['two words', undefined],
])('the address in %s', (pasted, expected) => {
  expect(readPastedAddress(pasted)).toEqual(expected)
})

const youtube = 'https://www.youtube-nocookie.com/embed/abcdefghijk?autoplay=1'
const vimeo = 'https://player.vimeo.com/video/123?autoplay=1&dnt=1'

test.each([
  ['https://www.youtube.com/watch?feature=share&v=abcdefghijk', youtube],
  ['https://m.youtube.com/shorts/abcdefghijk', youtube],
  ['https://youtu.be/abcdefghijk?si=x&t=1m30s', `${youtube}&start=90`],
  ['http://youtu.be/abcdefghijk', youtube],
  ['https://vimeo.com/123', vimeo],
  ['https://vimeo.com/channels/staffpicks/123', vimeo],
  ['https://vimeo.com/123/secret', `${vimeo}&h=secret`],
  ['https://www.youtube.com/@channel', undefined],
  ['https://youtube.com.example.org/watch?v=abcdefghijk', undefined],
])('the video at %s', (address, frameUrl) => {
  expect(videoEmbed(address)?.frameUrl).toBe(frameUrl)
})

test.each([
  ['https://twitter.com/example/status/123?s=20', 'X'],
  ['https://www.linkedin.com/posts/example_words-activity-7000000000000000000-AbCd', 'LinkedIn'],
  ['https://social.example.org/@jane/109000000000000000', 'social.example.org'],
  ['https://blog.example.org/@jane/10-tips-for-backups', undefined],
  ['https://x.com/example', undefined],
])('the post at %s', (address, provider) => {
  expect(socialPostEmbed(address)?.provider).toBe(provider)
})

test.each([
  ['/contact', '/contact'],
  [' www.example.org ', 'https://www.example.org/'],
  ['mailto:jane@example.org', 'mailto:jane@example.org'],
  ['//example.org', 'https://example.org/'],
  ['Java\tScript:alert(1)', undefined],
  ['data:text/html,hello', undefined],
  ['file:///C:/plan.docx', undefined],
])('the link %s', (typed, href) => {
  expect(safeHref(typed)).toBe(href)
})

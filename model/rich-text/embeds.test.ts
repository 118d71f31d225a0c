import { expect, test } from 'vitest'
import { readPastedAddress, safeHref, socialPostEmbed, videoEmbed } from './embeds'

const form = 'https://forms.example.org/a?b=1&c=2'
const bluesky = 'https://bsky.app/profile/did:plc:abc234'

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
  [
    `<blockquote class="bluesky-embed"><p>Words</p>&mdash; <a href="${bluesky}?ref_src=embed">Jane</a>
    <a href="${bluesky}/post/3abc?ref_src=embed">Today</a></blockquote><script async></script>`,
    { url: `${bluesky}/post/3abc?ref_src=embed` },
  ],
  ['two words', undefined],
])('the address in %s', (pasted, expected) => {
  expect(readPastedAddress(pasted)).toEqual(expected)
})

const youtube = 'https://www.youtube-nocookie.com/embed/abcdefghijk?autoplay=1'
const playlist = 'https://www.youtube-nocookie.com/embed/videoseries?autoplay=1&list=PLa-1'
const live = 'https://www.youtube-nocookie.com/embed/live_stream?autoplay=1&channel=UCa_1'
const showcase = 'https://vimeo.com/showcase/77/embed?dnt=1'
const vimeo = 'https://player.vimeo.com/video/123?autoplay=1&dnt=1'

test.each([
  ['https://www.youtube.com/watch?feature=share&v=abcdefghijk', youtube],
  ['https://m.youtube.com/shorts/abcdefghijk', youtube],
  ['https://youtu.be/abcdefghijk?si=x&t=1m30s', `${youtube}&start=90`],
  ['http://youtu.be/abcdefghijk', youtube],
  ['https://www.youtube.com/watch?v=abcdefghijk&list=PLa-1', youtube],
  ['https://music.youtube.com/watch/?v=abcdefghijk#t=90', `${youtube}&start=90`],
  ['https://www.youtube.com/live/abcdefghijk?si=x', youtube],
  ['https://www.youtube.com/embed/videoseries?si=x&list=PLa-1', playlist],
  ['https://www.youtube.com/embed?listType=playlist&list=PLa-1', playlist],
  ['https://youtube.com/playlist?list=PLa-1', playlist],
  ['https://www.youtube.com/embed/videoseries', undefined],
  ['https://www.youtube.com/embed/live_stream?channel=UCa_1', live],
  ['https://www.youtube.com/channel/UCa_1/live', live],
  ['https://www.youtube.com/embed/live_stream', undefined],
  ['https://www.youtube.com/user/abcdefghijk', undefined],
  ['https://vimeo.com/123', vimeo],
  ['https://vimeo.com/123#t=1m5s', `${vimeo}#t=65s`],
  ['https://player.vimeo.com/video/123?h=secret', `${vimeo}&h=secret`],
  ['https://vimeo.com/showcase/77/video/123', vimeo],
  ['https://vimeo.com/showcase/77?video=123', vimeo],
  ['https://vimeo.com/groups/talks/videos/123', vimeo],
  ['https://vimeo.com/manage/videos/123', vimeo],
  ['https://vimeo.com/showcase/77', showcase],
  ['https://vimeo.com/showcase/77/embed2', showcase],
  ['https://vimeo.com/event/9/0123456789', 'https://vimeo.com/event/9/embed/0123456789?dnt=1'],
  ['https://vimeo.com/123films', undefined],
  ['https://vimeo.com/channels/staffpicks/123', vimeo],
  ['https://vimeo.com/123/secret', `${vimeo}&h=secret`],
  ['https://www.youtube.com/@channel', undefined],
  ['https://youtube.com.example.org/watch?v=abcdefghijk', undefined],
])('the video at %s', (address, frameUrl) => {
  expect(videoEmbed(address)?.frameUrl).toBe(frameUrl)
})

const id = '7000000000000000000'
const onX = {
  provider: 'X',
  frameUrl: 'https://platform.twitter.com/embed/Tweet.html?id=123&dnt=true',
}
const onLinkedIn = (kind: string) => ({
  provider: 'LinkedIn',
  frameUrl: `https://www.linkedin.com/embed/feed/update/urn:li:${kind}:${id}`,
})
const onBluesky = {
  provider: 'Bluesky',
  frameUrl: 'https://embed.bsky.app/embed/did:plc:abc234/app.bsky.feed.post/3abc',
}
const onMastodon = {
  provider: 'social.example.org',
  frameUrl: `https://social.example.org/@jane/${id}/embed`,
}

test.each([
  ['https://twitter.com/example/status/123?s=20', onX],
  ['https://x.com/i/web/status/123', onX],
  ['https://x.com/example/statuses/123/photo/1', onX],
  ['https://x.com/example', undefined],
  [`https://www.linkedin.com/posts/example_words-activity-${id}-AbCd`, onLinkedIn('activity')],
  [
    `https://www.linkedin.com/posts/example_threat-activity-2026-ugcPost-${id}-AbCd`,
    onLinkedIn('ugcPost'),
  ],
  [
    `https://uk.linkedin.com/posts/example_we-share-5-tips-activity-${id}--bCd/`,
    onLinkedIn('activity'),
  ],
  [`https://www.linkedin.com/feed/update/urn%3Ali%3Ashare%3A${id}`, onLinkedIn('share')],
  ['https://www.linkedin.com/pulse/threat-activity-2026-jane-doe', undefined],
  [`${bluesky}/post/3abc?ref_src=embed`, onBluesky],
  [onBluesky.frameUrl, onBluesky],
  ['https://bsky.app/profile/jane.example.org/post/3abc', undefined],
  [`https://social.example.org/@jane/${id}`, onMastodon],
  [`https://social.example.org/users/jane/statuses/${id}`, onMastodon],
  ['https://blog.example.org/@jane/10-tips-for-backups', undefined],
])('the post at %s', (address, embed) => {
  expect(socialPostEmbed(address)).toEqual(embed)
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

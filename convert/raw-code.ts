// Writers paste code into <pre> and <code> without escaping it. An HTML parser would take
// `<stdio.h>` or `<?php … ->` for a tag and drop it.
import { unescapeAll } from 'markdown-it/lib/common/utils.mjs'

/** What highlighters and editors put inside code. */
const MARKUP = new Set(
  'a b big code del div em font i ins kbd li mark ol p s samp small span strong sub sup tt u var'.split(
    ' ',
  ),
)

/** Escapes each `&` that starts no whole entity. HTML reads `&copy=2` as "©=2", and `&notify;` as "¬ify;". */
export const withAmpersandsEscaped = (html: string): string =>
  html.replace(/&(?!#\w+;)(\w+;)?/g, (typed, name?: string) =>
    name && !/\w;$/.test(unescapeAll(typed)) ? typed : `&amp;${name ?? ''}`,
  )

/** The inside of a <pre> or <code>, with each `<` and `&` escaped that opens no such markup or entity. */
export function withCodeEscaped(inner: string): string {
  const tags = [...inner.matchAll(/<(\/?)([a-z]+)(?:\s[^<>]*)?\/?>/gi)]
  const markup = new Set<number>()
  const open = new Map([...MARKUP].map((name) => [name, [] as number[]]))
  for (const { 1: closes, 2: typed = '', index } of tags) {
    const name = typed.toLowerCase()
    if (name === 'br' || name === 'wbr') markup.add(index)
    else if (!closes) open.get(name)?.push(index)
    else if (open.get(name)?.length) markup.add(open.get(name)!.pop()!).add(index)
  }
  // Writers often leave the <code> in a <pre> unclosed.
  if (/^\s*<code[\s>]/i.test(inner)) markup.add(inner.indexOf('<'))
  return withAmpersandsEscaped(
    inner.replace(/</g, (bracket, at: number) => (markup.has(at) ? bracket : '&lt;')),
  )
}

/** Opens code within a sentence. HTML would otherwise show several spaces as one. */
export const INLINE_CODE = '<code style="white-space:pre-wrap">'

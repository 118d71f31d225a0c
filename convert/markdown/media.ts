// The HTML of fenced blocks and of pictures, either of which may stand for an embed.
import type Token from 'markdown-it/lib/token.mjs'
import { embedBlockFor } from '@/model/rich-text/blocks'
import { readYaml } from './front-matter'
import { textOf } from './headings'
import { codeHtml, embedHtml, escaped, opening } from './html'
import type { Environment } from './parser'
import { withLine } from './preprocess'

export function fenceHtml(tokens: Token[], index: number, _: unknown, env: Environment): string {
  const token = tokens[index]!
  const { info, content } = token
  const line = env.lineOf(token)
  const language = /^\s*(?:\{ ?\.?)?([^\s{}:,=]+)(?![\w=])/.exec(info)?.[1]

  if (/^(video|social-post)$/i.test(language ?? '')) {
    const entries = Object.entries(readYaml(content).data)
    const fields = Object.fromEntries(
      entries.map(([key, value]) => [key.toLowerCase(), String(value).trim()]),
    )
    if (fields.url) return withLine(embedHtml(fields.url, fields), line)
    env.notes.add(line, `A ${language} block needs a line "url: https://…". It is shown as code.`)
  }
  if (/^(mermaid|dataview(js)?|query|tasks|goat|math)$/.test(language ?? '')) {
    env.notes.add(line, `The site does not run ${language} blocks, so this one is shown as code.`)
  }
  const title = /\b(?:title|file(?:name)?)=(?:"([^"]+)"|'([^']+)')/.exec(info)?.slice(1).join('')
  const label = title ? `<p><code>${escaped(title)}</code></p>` : ''
  return label + withLine(codeHtml(content.replace(/\n$/, ''), language), line)
}

/** What Notion and editors write for a picture that nobody has described. */
const PLACEHOLDER = /^(untitled|image|alt text)( \d+)?(\.\w{3,4})?$/i

/** In Obsidian, a picture's URL may be that of a video, and its description end in a width. */
export function embedOrImage(tokens: Token[], index: number): string {
  const token = tokens[index]!
  const src = token.attrGet('src') ?? ''
  const typed = textOf(token).replace(/\|\s*\d+(x\d+)?$/, '')
  const alt = PLACEHOLDER.test(typed) ? '' : typed
  const isEmbed = src.includes('://') && embedBlockFor(src)
  if (isEmbed) return embedHtml(src, { title: alt })
  return opening('img', { src, alt, title: token.attrGet('title') ?? undefined })
}

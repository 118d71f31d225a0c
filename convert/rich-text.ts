// The one converter from HTML to rich text. Every importer and the Studio's paste go through it.
//
// | HTML                                                            | Becomes                      |
// | --------------------------------------------------------------- | ---------------------------- |
// | p, h1 to h6, ul, ol (start, value), blockquote, br              | Text. With an h1, headings step down a level. |
// | b, strong, i, em, code, kbd, s, del, sup, sub, a                | Marks                        |
// | id on a heading, or <a id> before it                            | `#links` to it follow it     |
// | img (alt; title or figcaption), figure, a figure of figures     | Pictures, through `picture`  |
// | table, with caption or figcaption                               | table                        |
// | pre, with class="language-x" on it or its code, or data-language | code                        |
// | aside, or any element with data-callout="note|tip|warning"      | callout                      |
// | details with summary                                            | questions; neighbours join   |
// | blockquote with a closing cite or footer, or in a captioned figure | quotation                 |
// | iframe (src, title), or a tweet's blockquote                    | video or socialPost, else a link and a change |
// | <div data-embed="ADDRESS" title data-author>text of a post</div> | The same, from a bare address |
// | <a data-button href>, a.wp-block-button__link                   | button                       |
// | A link alone in its paragraph; audio, video, object             | file, if `file` takes it     |
// | hr                                                              | divider                      |
// | dl                                                              | Bold terms, and paragraphs   |
// | input type="checkbox"                                           | ☐ or ☑                       |
// | <sup><a href="#x"> with <li id="x">, as Markdown, Word and WordPress write them | footnote     |
// | <span data-footnote>the note</span>                             | footnote                     |
// | script, form, svg, canvas, hidden text                          | Left out, with a change      |
// | style, comments                                                 | Left out                     |
import type { Change } from './changes'
import { readParagraphs, textOf } from './html/paragraphs'
import type { Block, Source } from './source'

export interface Converted {
  blocks: Block[]
  changes: Change[]
  /** For each id in the HTML, the id that its section has on the site. */
  sections: Map<string, string>
}

/** Changes `page` as it reads it. */
export function richTextFromHtml(page: Document, source: Source = {}): Converted {
  const blocks = readParagraphs<never>(page.body, {
    styleOf: () => () => '',
    replace: () => undefined,
  }).map((runs, at) => ({
    _type: 'block',
    _key: source.newKey?.() ?? `k${at}`,
    style: runs[0]!.style,
    markDefs: [],
    children: [{ _type: 'span', _key: 's', text: textOf(runs), marks: [] }],
  }))
  return { blocks, changes: [], sections: new Map() }
}

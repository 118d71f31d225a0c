import { destination } from '../html'
import type { Rule } from '../preprocess'
import { obsidianComment } from './comments'

const PICTURE_ENDING = /\.(png|jpe?g|gif|webp|avif|svg|bmp|tiff?|heic)$/i
const FILE_ENDING =
  /\.(md|mdx|pdf|docx?|xlsx?|pptx?|csv|txt|zip|mp[34]|m4a|wav|og[gv]|flac|mov|mkv|webm|canvas|base)$/i

export const obsidianRules: Rule[] = [
  obsidianComment,
  {
    // A shell's `[[ -f x ]]`, R's `list[[1]]` and a citation's `[[1]](URL)` are no wiki links.
    pattern: /(!|(?<![\w\]]))\[\[(?!\s)([^[\]\n]{1,500})\]\](?!\()/g,
    read([, embeds, typed = ''], at) {
      const [target = '', ...labels] = typed.split(/\\?\|/).map((part) => part.trim())
      if (/^_?toc_?$/i.test(target)) return ''
      const [name = '', ...headings] = target.split('#')
      const isPicture = PICTURE_ENDING.test(name)
      const file = !name || isPicture || FILE_ENDING.test(name) ? name : `${name}.md`
      const address = destination(file.replace(/[%?]/g, encodeURIComponent))
      // After a picture, a number is its width.
      const label = at.expand(
        labels.filter((each) => !embeds || !/^\d+(x\d+)?$/.test(each)).join(' '),
      )
      if (embeds && isPicture) return `![${label}](${address})`
      if (embeds && file.endsWith('.md')) {
        at.note(`The embedded note "${name}" became a link. Paste its text in if it belongs here.`)
      }
      const sections = headings.filter((heading) => !/^(\^|\w+=)/.test(heading))
      if (headings.some((heading) => heading.startsWith('^'))) {
        at.note(
          `Only headings can be linked to, so [[${target}]] no longer leads to its paragraph.`,
        )
      }
      const words = label || [name, ...sections].filter(Boolean).join(' > ') || target
      const fragment =
        sections.length > 0 ? `#${destination(sections.at(-1)!.replaceAll('%', '%25'))}` : ''
      return address || fragment ? `[${words}](${address}${fragment})` : words
    },
  },
  // The id that Obsidian gives a paragraph when something links to it. Elsewhere it is text.
  {
    pattern: /(?:^| )\^(?=[a-z-]*\d|[a-z-]{6})[a-z\d-]{6,}$/gm,
    read: (_, at) => (at.context.dialect === 'obsidian' ? '' : undefined),
  },
  {
    pattern: /(?<![\w=/+])==(?![\s=])([^=\n]+)(?<!\s)==(?![\w=])/g,
    read: ([, words = ''], at) => `<mark>${at.expand(words)}</mark>`,
  },
]

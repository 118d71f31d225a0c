import { drawPicture } from '@/importers/word/draw-picture'
import { parseHtml } from '../parse-html'
import { richTextFromHtml } from '../rich-text'
import { readWord } from '../word'
import { outlineOf } from './outline'
import { wordFile } from './word-file'

/** Builds a Word file and reads it as the `import` command does. */
export async function read(...file: Parameters<typeof wordFile>) {
  const article = await readWord(await wordFile(...file), 'Notes.docx', drawPicture)
  const { blocks, changes } = richTextFromHtml(parseHtml(article.html), {
    picture: (asset) => ({ asset }),
  })
  return { ...article, outline: outlineOf(blocks), changes: changes.map(({ kind }) => kind) }
}

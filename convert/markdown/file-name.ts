import { slugify } from '@/model/urls/slugify'

/** Notepad appends `.txt` to a file's name when saving. */
export const MARKDOWN_ENDING = /\.(md|mdx|markdown|mdown|mkd)(\.txt)?$/i
const NOTION_ID = /[ -][\da-f]{32}$/

export interface FileName {
  /** Without its date, Notion's id and its ending. */
  name: string
  title: string
  path: string
  date?: string
  isMdx: boolean
  isNotion: boolean
}

/** Jekyll puts the date in a file's name, Notion adds an id, and Hugo gives each post a folder. */
export function readFileName(fileName: string): FileName {
  const [stem = '', folder] = fileName.replace(MARKDOWN_ENDING, '').split(/[\\/]/).reverse()
  const [, language] = /^_?index(\.[a-z-]+|)$/i.exec(stem) ?? []
  const whole = folder && language !== undefined ? folder + language : stem
  const [, date, name = ''] =
    /^(?:(\d{4}-\d\d?-\d\d?)[-_ ](?=.))?(.*)$/s.exec(whole.replace(NOTION_ID, '')) ?? []
  const words = /\s|^[\d-]+$/.test(name) ? name : name.replace(/[-_]+/g, ' ')
  return {
    name,
    title: words.normalize('NFC').replace(/^./, (first) => first.toUpperCase()),
    path: slugify(name),
    date,
    isMdx: /\.mdx(\.txt)?$/i.test(fileName),
    isNotion: NOTION_ID.test(stem),
  }
}

// Front matter that a site gives to many files at once. It can make all of them drafts.
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fieldOf, withoutGroups } from '@/convert/markdown/fields'
import { splitFrontMatter, type Data } from '@/convert/markdown/front-matter'
import { Notes } from '@/convert/markdown/notes'
import { readText } from '../common/read-text'
import { dataAt, foldersUpFrom, listAt, partsBetween, type Site } from './old-site'
import { isListed } from './excluded-files'

/** One title or picture for every post is the theme's placeholder. */
const PLACEHOLDERS = /^(title|snippet|cover|coverAlt|aliases|seoTitle|seoDescription)$/

export function defaultsFor(file: string, site: Site): Data {
  const { generator } = site
  const all = generator === 'hugo' ? cascades(file, site) : jekyllDefaults(file, site)
  return Object.fromEntries(
    all.flatMap(withoutGroups).filter(([key]) => !PLACEHOLDERS.test(fieldOf(key) ?? '')),
  )
}

/** From the `_index.md` of each folder above, the nearest last. */
function cascades(file: string, { root, config }: Site): Data[] {
  const language = /(\.[a-z-]+)?\.\w+$/.exec(file)?.[1] ?? ''
  const indexes = foldersUpFrom(dirname(file))
    .filter((folder) => folder.length > root.length)
    .flatMap((folder) => [`_index${language}.md`, '_index.md'].map((name) => join(folder, name)))
    .filter((index) => existsSync(index))
    .map((index) => {
      const { data, isDamaged } = splitFrontMatter(readText(index), new Notes())
      // An `_index.md` that cannot be read may have marked everything below it as a draft.
      return isDamaged ? { cascade: { draft: true } } : data
    })
  const path = partsBetween(join(root, 'content'), file).join('/')
  return [config, ...indexes.reverse()]
    .flatMap(({ cascade }) => [cascade].flat().reverse())
    .flatMap((cascade) => {
      const { _target, target = _target, ...values } = dataAt(cascade)
      const { kind = 'page', path: pattern = '*' } = dataAt(target)
      const paths = [path, path.replace(/(\/_?index)?\.\w+$/, '')]
      const applies =
        /page|\*/.test(String(kind)) && paths.some((each) => isListed(each, listAt(pattern)))
      return applies ? [values] : []
    })
}

/** The one with the longest path last, as Jekyll ranks them. */
function jekyllDefaults(file: string, { root, config }: Site): Data[] {
  const parts = partsBetween(root, file)
  const type = parts.find((part) => part.startsWith('_'))?.slice(1) ?? 'pages'
  return [config.defaults]
    .flat()
    .map((each) => {
      const scope = dataAt(each, 'scope')
      const path = String(scope.path ?? '').replace(/^\.?\/|^\.$/g, '')
      return { path, type: scope.type || type, values: dataAt(each, 'values') }
    })
    .filter((each) => each.type === type && isListed(parts.join('/'), [each.path || '*']))
    .sort((a, b) => a.path.length - b.path.length)
    .map(({ values }) => values)
}

// Front matter that a site gives to many files at once. It can make all of them drafts.
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { splitFrontMatter, type Data } from '@/convert/markdown/front-matter'
import { Notes } from '@/convert/markdown/notes'
import { readText } from '../archive/text-file'
import { dataAt, foldersUpFrom, partsBetween, type Site } from './site'

/** The others are a theme's switches, which would only fill the report. */
const WANTED = /^(draft|published|private|_?build|author|authors|categories|tags|permalink)$/

export function defaultsFor(file: string, site: Site): Data {
  const { generator } = site
  const all = generator === 'hugo' ? cascades(file, site) : jekyllDefaults(file, site)
  return Object.fromEntries(all.flatMap(Object.entries).filter(([key]) => WANTED.test(key)))
}

/** From the `_index.md` of each folder above, the nearest last. */
function cascades(file: string, { root, config }: Site): Data[] {
  const indexes = foldersUpFrom(dirname(file))
    .filter((folder) => folder.length > root.length)
    .map((folder) => join(folder, '_index.md'))
    .filter((index) => existsSync(index))
    .map((index) => splitFrontMatter(readText(index), new Notes()).data)
  return [config, ...indexes.reverse()]
    .flatMap(({ cascade }) => cascade)
    .map((cascade) => dataAt(cascade))
    .filter(({ _target, target }) => !_target && !target)
}

function jekyllDefaults(file: string, { root, config }: Site): Data[] {
  const parts = partsBetween(root, file)
  const type = parts.find((part) => part.startsWith('_'))?.slice(1) ?? 'pages'
  return [config.defaults].flat().flatMap<Data>((each) => {
    const scope = dataAt(each, 'scope')
    const path = String(scope.path ?? '').replace(/^\.?\/|\*.*|^\.$/g, '')
    const applies = parts.join('/').startsWith(path) && (scope.type || type) === type
    return applies ? [dataAt(each, 'values')] : []
  })
}

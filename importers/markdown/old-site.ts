// The site or vault that some Markdown belongs to, even if only its posts are imported.
import { existsSync, statSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { MARKDOWN_ENDING } from '@/convert/markdown/file-name'
import { isData, readToml, readYaml, type Data } from '@/convert/markdown/front-matter'
import { readText } from '../common/read-text'

type Generator = 'hugo' | 'jekyll' | 'astro' | 'obsidian'

export interface Site {
  /** Undefined for a folder of plain Markdown, or a Notion export. */
  generator?: Generator
  /** An absolute path. */
  root: string
  /** The generator's settings. */
  config: Data
  /** The site's own URL, if its settings give one. */
  url?: URL
  /** The files of settings that could not be read in full. They may have kept any post private. */
  unread: string[]
  /** Whether it lies in an Obsidian vault, whatever generator builds it. */
  isInVault?: boolean
}

const ENDINGS = ['toml', 'yaml', 'yml', 'json']
const HUGO_CONFIGS = ['.', 'config/_default'].flatMap((folder) =>
  ['hugo', 'config'].flatMap((name) => ENDINGS.map((ending) => `${folder}/${name}.${ending}`)),
)
const JEKYLL_CONFIGS = ['_config.yml', '_config.yaml', '_config.toml']
const ASTRO_CONFIGS = ['mjs', 'ts', 'js', 'mts'].map((ending) => `astro.config.${ending}`)

export function findSite(path: string): Site {
  const start = statSync(path).isDirectory() ? resolve(path) : dirname(resolve(path))
  const folders = foldersUpFrom(start)
  const vault = folders.find((folder) => existsSync(join(folder, '.obsidian')))
  for (const root of folders) {
    const site = generatedSite(root, partsBetween(root, start))
    if (!site) continue
    const isInVault = !!vault || existsSync(join(root, 'content', '.obsidian'))
    return { ...site, isInVault }
  }
  if (!vault) return { root: start, config: {}, unread: [] }
  // Obsidian's settings say nothing of what is public.
  const config = readConfig(vault, ['.obsidian/app.json'], [])
  const templates = readConfig(vault, ['.obsidian/templates.json'], []).folder
  return { generator: 'obsidian', root: vault, config: { ...config, templates }, unread: [] }
}

/** The site whose folder is `root`, if `parts` lead to where that site keeps its texts. */
function generatedSite(root: string, parts: string[]): Site | undefined {
  const has = (...names: string[]): boolean => names.some((name) => existsSync(join(root, name)))
  const isIn = (folder: string): boolean => has(folder) && (parts[0] ?? folder) === folder
  const unread: string[] = []

  if (isIn('src') && has(...ASTRO_CONFIGS, 'src/content')) {
    // The settings are a program, which is not run.
    const file = ASTRO_CONFIGS.find((name) => has(name))
    const address = file && /\bsite:\s*["'](.*?)["']/.exec(readText(join(root, file)))?.[1]
    return { generator: 'astro', root, config: {}, url: urlOf(address), unread }
  }
  if (isIn('content') && has(...HUGO_CONFIGS, 'static', 'archetypes')) {
    const inFolder = (folder: string, name: string): string[] =>
      ENDINGS.map((ending) => `config/${folder}/${name}.${ending}`)
    // Hugo merges these, and builds for production unless it is told otherwise.
    const settings = [
      HUGO_CONFIGS,
      ...['_default', 'production'].map((folder) =>
        ['hugo', 'config'].flatMap((name) => inFolder(folder, name)),
      ),
    ].flatMap((names) => Object.entries(readConfig(root, names, unread)))
    const config = Object.fromEntries(settings.map(([key, value]) => [key.toLowerCase(), value]))
    for (const key of ['permalinks', 'languages', 'module', 'cascade', 'markup']) {
      config[key] ??= readConfig(root, inFolder('_default', key), unread)
    }
    return { generator: 'hugo', root, config, url: urlOf(config.baseurl), unread }
  }
  const isJekylls = parts.length === 0 || parts.some((part) => part.startsWith('_'))
  if (isJekylls && has(...JEKYLL_CONFIGS, ...(hasConfigAbove(root) ? [] : ['_posts']))) {
    const config = readConfig(root, JEKYLL_CONFIGS, unread)
    config.authors ??= readConfig(root, ['_data/authors.yml'], [])
    const url = urlOf(`${config.url || 'https://unknown.invalid'}${config.baseurl ?? ''}`)
    return { generator: 'jekyll', root, config, url, unread }
  }
  return undefined
}

/** Jekyll also reads a `_posts` folder in each folder of its site. */
function hasConfigAbove(folder: string): boolean {
  return JEKYLL_CONFIGS.some((name) => existsSync(join(folder, '..', name)))
}

/** What can be read of the first of these files that is there. A faulty one is added to `unread`. */
function readConfig(root: string, names: string[], unread: string[]): Data {
  const name = names.find((each) => existsSync(join(root, each)))
  if (!name) return {}
  try {
    const { data, problem } = (name.endsWith('.toml') ? readToml : readYaml)(
      readText(join(root, name)),
    )
    if (problem) unread.push(`${name}:${problem.line + 1}`)
    return data
  } catch {
    unread.push(name)
    return {}
  }
}

function urlOf(address: unknown): URL | undefined {
  return URL.canParse(String(address)) ? new URL(String(address)) : undefined
}

/** The names that make a Hugo page's URL, and the language whose folder it is in. */
export function hugoNames(file: string, site: Site): { names: string[]; language?: string } {
  const parts = partsBetween(site.root, file.replace(MARKDOWN_ENDING, '')).slice(1)
  const names = /^_?index(\.|$)/.test(parts.at(-1) ?? '') ? parts.slice(0, -1) : parts
  const [first = '', ...rest] = names
  return first in dataAt(site.config.languages) ? { names: rest, language: first } : { names }
}

/** The map at a path of keys, or an empty one. */
export function dataAt(data: unknown, ...keys: string[]): Data {
  const value = keys.reduce((within, key) => (isData(within) ? within[key] : undefined), data)
  return isData(value) ? value : {}
}

/** A setting that may be one text or a list of them. */
export const listAt = (value: unknown): string[] => [value ?? []].flat().map(String)

export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))]
}

/** The names on the way from a folder to something in it. */
export function partsBetween(folder: string, path: string): string[] {
  return relative(folder, path).split(sep).filter(Boolean)
}

// The site or vault that some Markdown belongs to, even if only its posts are imported.
import { existsSync, statSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { MARKDOWN_ENDING } from '@/convert/markdown/file-name'
import { isData, readToml, readYaml, type Data } from '@/convert/markdown/front-matter'
import { readText } from '../archive/text-file'

type Generator = 'hugo' | 'jekyll' | 'astro' | 'obsidian'

export interface Site {
  /** Undefined for a folder of plain Markdown, or a Notion export. */
  generator?: Generator
  /** An absolute path. */
  root: string
  /** The generator's settings. */
  config: Data
  /** The site's own address, if its settings give one. */
  url?: URL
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
  for (const root of folders) {
    const site = generatedSite(root, partsBetween(root, start))
    if (site) return site
  }
  const vault = folders.find((folder) => existsSync(join(folder, '.obsidian')))
  if (!vault) return { root: start, config: {} }
  const config = readConfig(vault, ['.obsidian/app.json'])
  const templates = readConfig(vault, ['.obsidian/templates.json']).folder
  return { generator: 'obsidian', root: vault, config: { ...config, templates } }
}

/** The site whose folder is `root`, if `parts` lead to where that site keeps its texts. */
function generatedSite(root: string, parts: string[]): Site | undefined {
  const has = (...names: string[]): boolean => names.some((name) => existsSync(join(root, name)))
  const isIn = (folder: string): boolean => has(folder) && (parts[0] ?? folder) === folder

  if (isIn('src') && has(...ASTRO_CONFIGS, 'src/content')) {
    // The settings are a program, which is not run.
    const file = ASTRO_CONFIGS.find((name) => has(name))
    const address = file && /\bsite:\s*["'](.*?)["']/.exec(readText(join(root, file)))?.[1]
    return { generator: 'astro', root, config: {}, url: urlOf(address) }
  }
  if (isIn('content') && has(...HUGO_CONFIGS, 'static', 'archetypes')) {
    const settings = Object.entries(readConfig(root, HUGO_CONFIGS))
    const config = Object.fromEntries(settings.map(([key, value]) => [key.toLowerCase(), value]))
    for (const key of ['permalinks', 'languages']) {
      config[key] ??= readConfig(
        root,
        ENDINGS.map((ending) => `config/_default/${key}.${ending}`),
      )
    }
    return { generator: 'hugo', root, config, url: urlOf(config.baseurl) }
  }
  const isJekylls = parts.length === 0 || parts.some((part) => part.startsWith('_'))
  if (isJekylls && has(...JEKYLL_CONFIGS, ...(hasConfigAbove(root) ? [] : ['_posts']))) {
    const config = readConfig(root, JEKYLL_CONFIGS)
    config.authors ??= readConfig(root, ['_data/authors.yml'])
    const url = urlOf(`${config.url || 'https://unknown.invalid'}${config.baseurl ?? ''}`)
    return { generator: 'jekyll', root, config, url }
  }
  return undefined
}

/** Jekyll also reads a `_posts` folder in each folder of its site. */
function hasConfigAbove(folder: string): boolean {
  return JEKYLL_CONFIGS.some((name) => existsSync(join(folder, '..', name)))
}

/** The first of these files that is there. Settings only refine an import, so faulty ones pass. */
function readConfig(root: string, names: string[]): Data {
  const file = names.map((name) => join(root, name)).find(existsSync)
  try {
    return file ? (file.endsWith('.toml') ? readToml : readYaml)(readText(file)).data : {}
  } catch {
    return {}
  }
}

function urlOf(address: unknown): URL | undefined {
  return URL.canParse(String(address)) ? new URL(String(address)) : undefined
}

/** The names that make a Hugo page's address, and the language whose folder it is in. */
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

export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))]
}

/** The names on the way from a folder to something in it. */
export function partsBetween(folder: string, path: string): string[] {
  return relative(folder, path).split(sep).filter(Boolean)
}

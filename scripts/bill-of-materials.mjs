// Writes dist/sbom.cdx.json, a CycloneDX list of the packages that the built site contains or loads.
// package.json cannot tell: most bundled libraries are `devDependencies`, beside the test tools.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './run.mjs'

export const BILL_OF_MATERIALS = 'dist/sbom.cdx.json'

/** A package's folder, at the start of a bundled file's path. It may lie inside another's. */
const PACKAGE_FOLDER = /(?:node_modules\/(?:@[^/]+\/)?[^/.][^/]*\/)+/

/** @returns {void} */
export function writeBillOfMaterials() {
  const { name, version } = readJson('package.json')
  /** @type {Record<string, {dev?: boolean, devOptional?: boolean}>} */
  const locked = readJson('package-lock.json').packages
  const installedBeside = Object.entries(locked)
    .filter(([folder, { dev, devOptional }]) => folder && !dev && !devOptional)
    .map(([folder]) => folder)
  // Fonts are copied, so no source map names them.
  const fonts = Object.keys(locked).filter((folder) => folder.includes('/@fontsource'))
  const bundled = ['dist', '.next/server'].flatMap(sourceMapsIn).flatMap(foldersIn)
  const components = [...new Set([...bundled, ...fonts, ...installedBeside])]
    .filter((folder) => folder in locked && existsSync(join(root, folder)))
    .map(componentOf)
  const byUrl = new Map(components.map((component) => [component.purl, component]))
  const bill = {
    bomFormat: 'CycloneDX',
    specVersion: '1.6',
    version: 1,
    metadata: { component: { type: 'application', name, version } },
    components: [...byUrl.keys()].sort().map((purl) => byUrl.get(purl)),
  }
  writeFileSync(join(root, BILL_OF_MATERIALS), `${JSON.stringify(bill, null, 2)}\n`)
}

/**
 * Next would serve the browser's source maps. Only their lists of files are kept, under a name that
 * it does not serve, so that the bill can be written again without another build.
 * @returns {void}
 */
export function withdrawBrowserSourceMaps() {
  const maps = sourceMapsIn('.next/static')
  const sources = [...new Set(maps.flatMap(foldersIn))].map((folder) => `${folder}/`)
  writeFileSync(join(root, '.next/server/browser-packages.map'), JSON.stringify({ sources }))
  for (const map of maps) rmSync(join(root, map))
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sourceMapsIn(folder) {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.map'))
    .map((file) => join(folder, file))
}

/**
 * @param {string} sourceMap
 * @returns {string[]} The folders of the packages that it names.
 */
function foldersIn(sourceMap) {
  const map = readJson(sourceMap)
  /** @type {{map: {sources?: string[]}}[]} */
  const sections = map.sections ?? [{ map }]
  return sections
    .flatMap((section) => section.map.sources ?? [])
    .flatMap((source) => PACKAGE_FOLDER.exec(decodeURIComponent(source))?.[0].slice(0, -1) ?? [])
}

/**
 * @param {string} folder
 * @returns {{type: string, name: string, version: string, purl: string, licenses: object[]}}
 */
function componentOf(folder) {
  const { name, version, license, licenses } = readJson(join(folder, 'package.json'))
  const stated = license?.type ?? license ?? licenses?.[0]?.type
  return {
    type: 'library',
    name,
    version,
    purl: `pkg:npm/${name.replace('@', '%40')}@${version}`,
    licenses: stated ? [{ license: { name: stated } }] : [],
  }
}

/**
 * @param {string} file
 * @returns {any}
 */
function readJson(file) {
  return JSON.parse(readFileSync(join(root, file), 'utf8'))
}

// An upgrade of Sanity should need changes in studio/compat/ only.
import { readdirSync, readFileSync } from 'node:fs'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { slowTest } from '../support/slow-test'

const COMPAT = /^(studio\/compat\/|content\/preview\/protocol\.ts)/
const outside = ['studio', 'schemas', 'content', 'components/preview', 'importers/sanity']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !COMPAT.test(file))

test('no other folder patches a global, sets a storage flag or reads Sanity’s markup', () => {
  const global = String.raw`(window|globalThis|self|navigator|document|history|\w+\.prototype)`
  const pattern = new RegExp(
    [
      // Assigning to document.cookie sets a cookie, and replaces nothing.
      String.raw`\b(?!document\.cookie )${global}(\.\w+)+ (\?\?|\|\|)?= `,
      String.raw`\b(defineProperty|defineProperties|assign|Reflect\.set)\(\s*${global}\b`,
      String.raw`\b(local|session)Storage\b`,
      String.raw`\[data-(testid|ui|slate|block)`,
    ].join('|'),
    'g',
  )
  const found = outside.flatMap((file) =>
    (readFileSync(file, 'utf8').match(pattern) ?? []).map((text) => `${file}: ${text}`),
  )
  expect(found).toEqual([])
})

// It type-checks the whole Studio, which is slow.
slowTest(
  'no other folder uses a name that Sanity marks unstable, alpha or internal',
  () => {
    const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile)
    const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, process.cwd())
    const program = ts.createProgram(outside, { ...options, types: [] })
    const checker = program.getTypeChecker()
    const found = new Set<string>()
    for (const file of outside) {
      const visit = (node: ts.Node): void => {
        if (ts.isIdentifier(node) && isUnstable(node, checker)) found.add(`${file}: ${node.text}`)
        ts.forEachChild(node, visit)
      }
      visit(program.getSourceFile(file)!)
    }
    expect([...found]).toEqual([])
  },
  300_000,
)

function isUnstable(name: ts.Identifier, checker: ts.TypeChecker): boolean {
  if (/^_*(unstable|internal|experimental)_|^_requestHandler$/i.test(name.text)) return true
  return declarationsOf(name, checker).some(
    (declaration) =>
      /node_modules\/(@?sanity|next-sanity|@portabletext)\//.test(
        declaration.getSourceFile().fileName,
      ) &&
      ts.getJSDocTags(declaration).some(({ tagName }) => /^(internal|alpha)$/.test(tagName.text)),
  )
}

/** What an import or a property refers to, unless it is imported from studio/compat/. */
function declarationsOf(name: ts.Identifier, checker: ts.TypeChecker): ts.Declaration[] {
  const { parent, text } = name
  const ofProperty = (type?: ts.Type) =>
    (type?.isUnion() ? type.types : [type]).flatMap(
      (each) => each?.getProperty(text)?.declarations ?? [],
    )
  if (ts.isImportSpecifier(parent)) {
    if (/\/(compat\/|protocol')/.test(parent.parent.parent.parent.moduleSpecifier.getText()))
      return []
    return checker.getAliasedSymbol(checker.getSymbolAtLocation(parent.name)!).declarations ?? []
  }
  if (!('name' in parent)) return []
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name) {
    return ofProperty(checker.getTypeAtLocation(parent.parent))
  }
  if (parent.name !== name) return []
  if (ts.isPropertyAccessExpression(parent)) {
    return checker.getSymbolAtLocation(name)?.declarations ?? []
  }
  const owner = parent.parent
  const isOption = ts.isObjectLiteralExpression(owner) || ts.isJsxAttributes(owner)
  return isOption ? ofProperty(checker.getContextualType(owner)) : []
}

// Writes content/sanity.types.ts from the schemas and the queries. `--check` only compares.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { findQueriesInPath, TypeGenerator } from '@sanity/codegen'
import { build } from 'esbuild'
import { fail, root } from './run.mjs'

const typesFile = join(root, 'content/sanity.types.ts')
const bundle = join(root, 'node_modules/.cache/schema.mjs')
mkdirSync(join(bundle, '..'), { recursive: true })

// Sanity's command line does the same, but wants a hosted project's configuration at the root.
await build({
  stdin: {
    contents: `
      import { extractSchema } from '@sanity/schema/_internal'
      import { createSchema } from 'sanity'
      import { contentTypes } from './schemas'
      const schema = createSchema({ name: 'default', types: contentTypes })
      const errors = schema._validation.flatMap((at) => at.problems).filter((it) => it.severity === 'error')
      export default errors[0]?.message ?? extractSchema(schema)`,
    resolveDir: root,
  },
  outfile: bundle,
  bundle: true,
  platform: 'node',
  format: 'esm',
  loader: { '.css': 'empty' },
  banner: {
    js: "import { createRequire as from_ } from 'node:module'; const require = from_(import.meta.url);",
  },
  logLevel: 'error',
})
const { default: schema } = await import(pathToFileURL(bundle).href)
if (typeof schema === 'string') fail(`A schema is wrong: ${schema}`)
const { queries } = findQueriesInPath({ path: join(root, 'content/queries.ts') })
const { code } = await new TypeGenerator().generateTypes({
  schema,
  queries,
  root,
  overloadClientMethods: true,
})
const types = `// Made by \`npm run typegen\`. Do not edit.\n\n${code}`

if (!process.argv.includes('--check')) writeFileSync(typesFile, types)
else if (readFileSync(typesFile, 'utf8') !== types)
  fail('The content types are out of date. Run `npm run typegen`.')
// The Studio's modules leave timers running.
process.exit(0)

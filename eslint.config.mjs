import next from 'eslint-config-next/core-web-vitals'
import baseline from 'eslint-plugin-baseline-js'
import { defineConfig, globalIgnores } from 'eslint/config'
import typescript from 'typescript-eslint'

/** The parts of platform/ that also run in a browser. */
const browserPlatform = [
  'platform/accent.ts',
  'platform/colors.ts',
  'platform/errors.ts',
  'platform/tab-storage.ts',
]
const base = ['model', 'wording', 'config', 'platform']

/** What each folder may import besides itself. docs/developers/architecture.md says why. */
const mayImport = {
  app: [
    '.next/types',
    'model',
    'wording',
    'components',
    'content',
    'leads',
    'calculator',
    'studio',
    'config',
  ],
  components: ['model', 'wording', 'calculator', 'content', 'platform/tab-storage.ts'],
  studio: ['model', 'wording', 'schemas', 'calculator', 'convert', 'seed', ...browserPlatform],
  schemas: ['model', 'wording', ...browserPlatform],
  cli: ['server', 'importers', 'convert', 'backup', 'lake', 'calculator', 'seed', ...base],
  importers: ['server/store', 'seed', 'convert', 'content/preview/protocol.ts', 'lake', ...base],
  server: ['backup', 'leads', 'visits', 'mail', 'content', 'lake', 'seed', ...base],
  backup: ['content/uploads', 'lake', ...base],
  leads: ['mail', 'visits', 'calculator', 'content', ...base],
  visits: ['calculator', 'content', ...base],
  mail: ['content', ...base],
  content: base,
  'content/uploads': ['lake', ...base],
  calculator: ['model', 'wording'],
  wording: ['model'],
  convert: ['model', 'platform/errors.ts'],
  config: ['model', 'platform'],
  lake: ['platform'],
  seed: [],
  model: [],
  platform: [],
}

const nextOnly = {
  regex: '^(next/|server-only$)|/page-content$',
  message: 'The server is bundled apart from Next.',
}
const noFramework = {
  regex: '^(next|react|react-dom)(/|$)',
  message: 'This folder knows nothing of React or Next.',
}
const ordinaryLinks = {
  regex: '^next/(link|form)$',
  message: 'Use <a> and <form>. docs/developers/architecture.md says why.',
}
const packageRules = {
  app: [ordinaryLinks],
  components: [ordinaryLinks],
  server: [nextOnly],
  cli: [nextOnly],
  importers: [nextOnly],
  backup: [nextOnly],
  mail: [nextOnly],
  config: [nextOnly],
  leads: [nextOnly],
  visits: [nextOnly],
  model: [{ regex: '^[^.]', message: 'model/ imports no package, so that any code can use it.' }],
  platform: [noFramework],
  lake: [noFramework],
  calculator: [noFramework],
  convert: [noFramework],
}

const tests = ['**/*.test.{ts,tsx}', '**/testing/**', 'tests/**', 'cypress/**', '*.config.ts']

/** The code that runs in browsers. docs/owners/limits.md names the ones that have all of Baseline 2023. */
const browserCode = [
  '{components,studio,schemas,model,calculator,convert,seed,wording}/**/*.{ts,tsx}',
  'content/preview/studio-only.ts',
  'lake/accounts/pages/script.ts',
  ...browserPlatform,
]

function importRules([folder, allowed]) {
  const message = `${folder}/ may import: ${allowed.join(', ') || 'nothing'}.`
  const zone = { target: folder, from: '.', except: [folder, ...allowed, 'node_modules'], message }
  return {
    files: [`${folder}/**`],
    ignores: tests,
    rules: {
      'no-restricted-imports': ['error', { patterns: packageRules[folder] ?? [] }],
      'import/no-restricted-paths': ['error', { zones: [zone] }],
    },
  }
}

export default defineConfig([
  globalIgnores(['.install', '.next', 'dist', 'data', 'next-env.d.ts', 'content/sanity.types.ts']),
  next,
  typescript.configs.recommended,
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      eqeqeq: 'error',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: tests, rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: browserCode,
    ignores: tests,
    plugins: { 'baseline-js': baseline },
    // Without types, the rule could not tell a Set's `union` from any other.
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'baseline-js/use-baseline': [
        'error',
        {
          available: 2023,
          // Chrome had it long before 2024, only with another name for its error.
          ignoreFeatures: ['abortsignal-timeout'],
          includeWebApis: { preset: 'type-aware' },
          includeJsBuiltins: { preset: 'type-aware' },
        },
      ],
    },
  },
  Object.entries(mayImport).map(importRules),
])

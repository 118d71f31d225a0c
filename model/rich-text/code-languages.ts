/** The languages that are highlighted, by the highlighter's name: each one's title, then its aliases. */
export const codeLanguages = {
  bash: ['Shell', 'sh', 'shell', 'zsh', 'ksh', 'shellscript'],
  'shell-session': ['Terminal', 'console', 'terminal', 'shellsession', 'sh-session'],
  powershell: ['PowerShell', 'ps', 'ps1', 'pwsh', 'posh'],
  batch: ['Batch', 'bat', 'cmd', 'dos'],
  python: ['Python', 'py', 'python3', 'py3'],
  go: ['Go', 'golang'],
  c: ['C', 'h'],
  cpp: ['C++', 'c++', 'cc', 'cxx', 'hpp'],
  csharp: ['C#', 'c#', 'cs', 'dotnet'],
  rust: ['Rust', 'rs'],
  java: ['Java'],
  kotlin: ['Kotlin', 'kt'],
  swift: ['Swift'],
  javascript: ['JavaScript', 'js', 'node', 'nodejs', 'mjs', 'cjs', 'jsx'],
  typescript: ['TypeScript', 'ts', 'tsx'],
  php: ['PHP'],
  ruby: ['Ruby', 'rb'],
  perl: ['Perl', 'pl'],
  lua: ['Lua', 'nse'],
  'visual-basic': ['Visual Basic', 'vb', 'vba', 'vbs', 'vbscript'],
  nasm: ['Assembly', 'asm', 'assembly', 'x86asm', 'x86'],
  sql: ['SQL', 'mysql', 'postgres', 'postgresql', 'psql', 'tsql', 'sqlite', 'plsql'],
  kusto: ['KQL', 'kql'],
  'splunk-spl': ['Splunk SPL', 'spl', 'splunk'],
  graphql: ['GraphQL', 'gql'],
  http: ['HTTP', 'https'],
  json: ['JSON', 'jsonc', 'json5', 'jsonl'],
  yaml: ['YAML', 'yml', 'sigma'],
  toml: ['TOML'],
  ini: ['INI', 'cfg'],
  markup: ['HTML / XML', 'html', 'xml', 'svg', 'xhtml'],
  css: ['CSS'],
  diff: ['Diff', 'patch', 'udiff'],
  docker: ['Dockerfile', 'dockerfile'],
  hcl: ['Terraform', 'terraform', 'tf'],
  nginx: ['nginx'],
  regex: ['Regex', 'regexp'],
} as const

export type CodeLanguage = keyof typeof codeLanguages

/** The language that a writer means by a name, a title or an alias, in any case. */
export function codeLanguageOf(typed: string): CodeLanguage | undefined {
  const wanted = typed.trim().toLowerCase().replace(/^\./, '')
  return (Object.keys(codeLanguages) as CodeLanguage[]).find((name) =>
    [name, ...codeLanguages[name]].some((each) => each.toLowerCase() === wanted),
  )
}

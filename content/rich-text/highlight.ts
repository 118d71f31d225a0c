import { refractor } from 'refractor/core'
import bash from 'refractor/bash'
import batch from 'refractor/batch'
import c from 'refractor/c'
import cpp from 'refractor/cpp'
import csharp from 'refractor/csharp'
import css from 'refractor/css'
import diff from 'refractor/diff'
import docker from 'refractor/docker'
import go from 'refractor/go'
import graphql from 'refractor/graphql'
import hcl from 'refractor/hcl'
import http from 'refractor/http'
import ini from 'refractor/ini'
import java from 'refractor/java'
import javascript from 'refractor/javascript'
import json from 'refractor/json'
import kotlin from 'refractor/kotlin'
import kusto from 'refractor/kusto'
import lua from 'refractor/lua'
import markup from 'refractor/markup'
import nasm from 'refractor/nasm'
import nginx from 'refractor/nginx'
import perl from 'refractor/perl'
import php from 'refractor/php'
import powershell from 'refractor/powershell'
import python from 'refractor/python'
import regex from 'refractor/regex'
import ruby from 'refractor/ruby'
import rust from 'refractor/rust'
import shellSession from 'refractor/shell-session'
import splunkSpl from 'refractor/splunk-spl'
import sql from 'refractor/sql'
import swift from 'refractor/swift'
import toml from 'refractor/toml'
import typescript from 'refractor/typescript'
import visualBasic from 'refractor/visual-basic'
import yaml from 'refractor/yaml'
import type { CodeLanguage } from '@/model/rich-text/code-languages'

const grammars: Record<CodeLanguage, typeof bash> = {
  bash,
  'shell-session': shellSession,
  powershell,
  batch,
  python,
  go,
  c,
  cpp,
  csharp,
  rust,
  java,
  kotlin,
  swift,
  javascript,
  typescript,
  php,
  ruby,
  perl,
  lua,
  'visual-basic': visualBasic,
  nasm,
  sql,
  kusto,
  'splunk-spl': splunkSpl,
  graphql,
  http,
  json,
  yaml,
  toml,
  ini,
  markup,
  css,
  diff,
  docker,
  hcl,
  nginx,
  regex,
}

for (const grammar of Object.values(grammars)) refractor.register(grammar)

/** Longer code stays plain, because some of the grammars' patterns take quadratic time. */
const LIMITS = { characters: 20_000, line: 2000 }

/** What each kind of token is colored as. */
const COLORS = {
  comment: 'comment prolog doctype cdata shebang coord',
  keyword: 'keyword important atrule tag method shell-symbol directive selector',
  string: 'string char attr-value regex inserted request-target',
  value: 'number boolean constant symbol variable register null status-code',
  name: 'function class-name builtin property key attr-name header-name',
  deleted: 'deleted',
}

type Color = keyof typeof COLORS

const colorOf = new Map(
  Object.entries(COLORS).flatMap(([color, kinds]) =>
    kinds.split(' ').map((kind) => [kind, color as Color]),
  ),
)

export interface Token {
  text: string
  color?: Color
}

type Node = ReturnType<typeof refractor.highlight>['children'][number]

/** The tokens' texts add up to exactly the code. */
export function highlight(code: string, language?: CodeLanguage): Token[] {
  const isTooLong =
    code.length > LIMITS.characters || code.split('\n').some(({ length }) => length > LIMITS.line)
  if (!language || isTooLong) return [{ text: code }]
  const tokens: Token[] = []
  const visit = (node: Node, outer?: Color): void => {
    if (node.type === 'element') {
      const own = (node.properties.className as string[])
        .map((kind) => colorOf.get(kind))
        .find(Boolean)
      for (const child of node.children) visit(child, own ?? outer)
    } else if (node.type === 'text') {
      const last = tokens.at(-1)
      if (last && last.color === outer) last.text += node.value
      else tokens.push({ text: node.value, color: outer })
    }
  }
  for (const node of refractor.highlight(code, language).children) visit(node)
  return tokens.map(({ text }) => text).join('') === code ? tokens : [{ text: code }]
}

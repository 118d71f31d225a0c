import { parseArgs } from 'node:util'

const PROGRAM = 'consultancy-site'

export interface Invocation {
  /** The command's one operand, or an empty string if it takes none. */
  operand: string
  /** The flags that take a value. */
  values: Record<string, string | undefined>
  switches: Set<string>
}

export interface Command {
  /** One or two words, such as `user add`. */
  name: string
  summary: string
  operand?: string
  flags?: Record<string, { help: string; value?: string; required?: boolean }>
  run: (invocation: Invocation) => void | Promise<void>
}

export async function runCommand(commands: Command[], args: string[]): Promise<void> {
  const wantsHelp = args.some((arg) => arg === '--help' || arg === '-h') || args[0] === 'help'
  const command = commands.find(({ name }) =>
    name.split(' ').every((word, at) => word === args[at]),
  )
  if (command && wantsHelp) return console.log(helpFor(command))
  if (command) return command.run(parse(command, args.slice(command.name.split(' ').length)))

  const family = commands.filter(({ name }) => name.startsWith(`${args[0]} `))
  const overview = overviewOf(family.length > 0 ? family : commands)
  if (wantsHelp) return console.log(overview)
  const asked = args.slice(0, family.length > 0 ? 2 : 1).join(' ')
  throw new Error(asked ? `"${asked}" is not a command.\n\n${overview}` : overview)
}

function parse(command: Command, args: string[]): Invocation {
  const flags = Object.entries(command.flags ?? {})
  const refuse = (problem: string): Error =>
    new Error(`${problem}\nUsage: ${PROGRAM} ${usageOf(command)}`)
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    options: Object.fromEntries(
      flags.map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' } as const]),
    ),
  })
  const unknown = Object.keys(values).find((name) => !flags.some(([known]) => known === name))
  if (unknown) throw refuse(`--${unknown} is not a flag of this command.`)
  for (const [name, { value, required }] of flags) {
    if (required && !(name in values)) throw refuse(`--${name} is missing.`)
    if (value && values[name] === true) throw refuse(`--${name} needs a value.`)
    if (!value && typeof values[name] === 'string') throw refuse(`--${name} takes no value.`)
  }
  const operands = command.operand ? 1 : 0
  if (positionals.length < operands) throw refuse(`${command.operand} is missing.`)
  if (positionals.length > operands) throw refuse(`"${positionals[operands]}" was not expected.`)
  return {
    operand: positionals[0] ?? '',
    values: values as Invocation['values'],
    switches: new Set(Object.keys(values).filter((name) => values[name] === true)),
  }
}

function usageOf({ name, operand, flags = {} }: Command): string {
  const shown = Object.entries(flags).map(([flag, { value, required }]) => {
    const text = value ? `--${flag} ${value}` : `--${flag}`
    return required ? text : `[${text}]`
  })
  return [name, operand, ...shown].filter(Boolean).join(' ')
}

function helpFor(command: Command): string {
  const flags = Object.entries(command.flags ?? {}).map(([name, { help }]) => [`  --${name}`, help])
  const parts = [`Usage: ${PROGRAM} ${usageOf(command)}`, command.summary, columns(flags)]
  return parts.filter(Boolean).join('\n\n')
}

function overviewOf(commands: Command[]): string {
  const list = commands.map((command) => `  ${usageOf(command)}\n      ${command.summary}`)
  return `Usage: ${PROGRAM} COMMAND [--help]\n\n${list.join('\n')}`
}

/** Rows as lines, with their cells aligned. */
export function columns(rows: string[][]): string {
  const widthOf = (at: number): number => Math.max(...rows.map((row) => row[at]?.length ?? 0))
  return rows
    .map((row) =>
      row
        .map((cell, at) => cell.padEnd(widthOf(at)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}

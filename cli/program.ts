import { Command } from 'commander'

/** The root command. Its subcommands inherit these settings for help and usage errors. */
export function createProgram(): Command {
  return new Command('consultancy-site')
    .helpCommand(false)
    .showHelpAfterError()
    .configureHelp({
      commandUsage: (command) => `consultancy-site ${usageOf(command)}`,
      // List "user add" and "user list" in the overview, rather than just "user".
      visibleCommands: ({ commands }) =>
        commands.flatMap((command) => (command.commands.length > 0 ? command.commands : command)),
      subcommandTerm: usageOf,
      formatItem: (term, _width, description) => `  ${term}\n      ${description}`,
    })
    .allowExcessArguments()
    .hook('preAction', (_program, command) => {
      // Commander only counts the extra arguments. Naming one helps to spot a forgotten quote.
      const extra = command.args[command.registeredArguments.length]
      if (extra !== undefined) command.error(`error: unexpected argument '${extra}'`)
    })
}

/** Such as `import FILE [--replace] [--prune]`. */
function usageOf(command: Command): string {
  const words = [
    ...[command.parent, command].map((each) => each?.parent && each.name()),
    command.commands.length > 0 && 'COMMAND [--help]',
    ...command.registeredArguments.map((each) =>
      each.required ? each.name() : `[${each.name()}]`,
    ),
    ...command.options.map(({ flags, mandatory }) => (mandatory ? flags : `[${flags}]`)),
  ]
  return words.filter(Boolean).join(' ').replace(/[<>]/g, '')
}

/** A request for help never runs a command, even where `--help` could be a flag's value. */
export function normalizeHelp(args: string[]): string[] {
  if (args[0] !== 'help' && !args.includes('--help') && !args.includes('-h')) return args
  return [...args.filter((arg) => arg !== 'help' && !arg.startsWith('-')), '--help']
}

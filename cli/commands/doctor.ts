import type { Command } from 'commander'
import { settings } from '@/config/runtime'
import { asSentence, type Finding } from '@/model/status'
import { diagnose } from '@/server/doctor/diagnose'

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description(
      'Says what is wrong or still a placeholder, and how to fix it. Fails if it is wrong.',
    )
    .action(async () => {
      const findings = await diagnose(settings())
      const wrong = findings.filter(({ broken }) => broken)
      const toDo = findings.filter(({ broken }) => !broken)
      const sections = [section('Wrong', wrong), section('To do', toDo)].filter(Boolean)
      console.log(sections.join('\n\n') || 'All is well.')
      if (wrong.length > 0) process.exitCode = 1
    })
}

function section(heading: string, findings: Finding[]): string {
  const items = findings.map(({ problem, advice }) => `- ${asSentence(problem)}\n  ${advice}`)
  return items.length > 0 ? [`${heading}:`, ...items].join('\n') : ''
}

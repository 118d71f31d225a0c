import { MEASURE_NAMES, type MeasureId } from '@/model/calculator-settings'

export type { MeasureId }

export interface Measure {
  id: MeasureId
  name: string
  description: string
  /** Something that a firm without it can do this week. */
  firstStep: string
  /** What a board might ask about it. */
  question: string
  /** Business hours of downtime added when it is not in place. */
  hours: number
  /** Percentage points of the organization affected, added when it is not in place. */
  points: number
}

export const MEASURES: readonly Measure[] = [
  {
    id: 'backups',
    name: MEASURE_NAMES.backups,
    description: 'Important data is copied on a schedule, to a place an attacker cannot reach.',
    firstStep: 'Keep one copy of your key data offline, and test a restore.',
    question: 'When did we last restore from a backup, and how long did it take?',
    hours: 16,
    points: 0,
  },
  {
    id: 'training',
    name: MEASURE_NAMES.training,
    description: 'Staff are taught regularly to recognize and report phishing.',
    firstStep: 'Give staff one way to report a suspicious email, and practice it.',
    question: 'Would our staff know a phishing email, and whom would they tell?',
    hours: 8,
    points: 5,
  },
  {
    id: 'patching',
    name: MEASURE_NAMES.patching,
    description: 'Software updates install themselves on every computer.',
    firstStep: 'Turn on automatic updates, starting with remote access.',
    question: 'How many days pass before a security update is on every computer?',
    hours: 16,
    points: 15,
  },
  {
    id: 'detection',
    name: MEASURE_NAMES.detection,
    description: 'A system watches the network and alerts someone to suspicious activity.',
    firstStep: 'Send sign-in and antivirus alerts to someone who reads them.',
    question: 'Who would notice an intruder on our network on a Saturday night?',
    hours: 16,
    points: 10,
  },
  {
    id: 'response',
    name: MEASURE_NAMES.response,
    description: 'There is a plan for an attack, and people who are ready to carry it out.',
    firstStep: 'Write one page: who decides, and whom to call first.',
    question: 'Who takes charge in the first hour, and have they rehearsed it?',
    hours: 16,
    points: 15,
  },
]

export function missingMeasures(inPlace: readonly MeasureId[]): Measure[] {
  return MEASURES.filter(({ id }) => !inPlace.includes(id))
}

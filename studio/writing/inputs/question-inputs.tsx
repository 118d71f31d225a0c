// The inputs that a questionnaire needs of its own: keys that make themselves, and conditions.
import { Select } from '@sanity/ui'
import { useEffect, type ReactNode } from 'react'
import {
  set,
  unset,
  useFormValue,
  type ArrayOfObjectsInputProps,
  type FormPatch,
  type ObjectInputProps,
  type Path,
} from 'sanity'
import { possibleConditions, readSections } from '@/model/questionnaires/questions'
import { newKey } from '../new-key'

interface Item {
  _key: string
  key?: string
  questions?: Item[]
}

/** Gives a key to each question that has none, or that was duplicated with another's. */
export function SectionsInput(props: ArrayOfObjectsInputProps): ReactNode {
  const { value, onChange, readOnly } = props
  useEffect(() => {
    const taken = new Set<string | undefined>([undefined])
    const patchesFor = ({ _key, questions = [] }: Item, outer: Path): FormPatch[] =>
      questions.flatMap((question) => {
        const path = [...outer, { _key }, 'questions']
        const own = taken.has(question.key)
          ? [set(`q${newKey()}`, [...path, { _key: question._key }, 'key'])]
          : []
        taken.add(question.key)
        return [...own, ...patchesFor(question, path)]
      })
    const patches = (value ?? []).flatMap((section) => patchesFor(section, []))
    if (patches.length > 0 && !readOnly) onChange(patches)
  }, [value, onChange, readOnly])
  return props.renderDefault(props)
}

/** One list of every earlier answer that the question can depend on. */
export function ConditionInput({
  id,
  path,
  value,
  onChange,
  readOnly,
}: ObjectInputProps): ReactNode {
  const sections = readSections(useFormValue(['sections']))
  const key = String(useFormValue([...path.slice(0, -1), 'key']))
  const conditions = possibleConditions(sections, key).flatMap((question) =>
    question.options.map((option) => {
      const equals = question.kind === 'yesNo' ? option === 'true' : option
      const answer = equals === true ? 'Yes' : equals === false ? 'No' : equals
      return { key: question.key, equals, title: `If “${question.label}” is “${answer}”` }
    }),
  )
  const chosen = conditions.findIndex(
    (each) => each.key === value?.key && String(each.equals) === String(value.equals),
  )
  return (
    <Select
      id={id}
      aria-label="When to ask it"
      readOnly={readOnly}
      value={chosen < 0 && value?.key ? 'broken' : chosen}
      onChange={({ currentTarget }) => {
        const condition = conditions[Number(currentTarget.value)]
        onChange(condition ? set({ key: condition.key, equals: condition.equals }) : unset())
      }}
    >
      {chosen < 0 && value?.key && <option value="broken">Never: choose another condition</option>}
      <option value={-1}>Always</option>
      {conditions.map(({ title }, at) => (
        <option key={at} value={at}>
          {title}
        </option>
      ))}
    </Select>
  )
}

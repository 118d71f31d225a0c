// A questionnaire's responses as files for staff.
import { asCsv } from '@/model/leads/csv'
import { isResponse, type Lead, type ResponseLead } from '@/model/leads/lead'
import { shownFields, type Field } from '@/model/questionnaires/answers'
import { answersAsJson } from '@/model/questionnaires/json'
import { entriesOf, progressLabels } from '@/model/questionnaires/response'
import { answersInWords } from '@/wording/answers-in-words'
import { english } from '@/wording/catalogs'

const fieldsOf = (lead: ResponseLead): Field[] =>
  shownFields(lead.questionnaire.sections, entriesOf(lead)).flat()

export function responseAsJson([lead]: Lead[]): string {
  if (!lead || !isResponse(lead)) return 'null'
  const { _id: id, name, email, company, progress, finishedAt, questionnaire, otherEntries } = lead
  const answers = answersAsJson(fieldsOf(lead), questionnaire.language)
  return JSON.stringify(
    { id, name, email, company, progress, finishedAt, answers, otherEntries, questionnaire },
    null,
    2,
  )
}

/** A column for each question that any of them was asked. A reworded question gets a column for each wording. */
export function responsesAsCsv(leads: Lead[]): string {
  const responses = leads.filter(isResponse)
  const columnOf = ({ key, label }: Field['question']): string => `${key} ${label}`
  const questions = responses.flatMap(({ questionnaire }) =>
    questionnaire.sections.flatMap((each) => each.questions),
  )
  const columns = new Map(questions.map((question) => [columnOf(question), question.label]))
  const rows = responses.map((lead) => {
    const fields = fieldsOf(lead)
    const cells = [...columns.keys()].map((column) => {
      const field = fields.find(({ question }) => columnOf(question) === column)
      const lines = field
        ? answersInWords([field], english(), lead.questionnaire.language, lead.otherEntries)
        : []
      return lines
        .filter(({ value }) => value)
        .flatMap(({ label, value, others }) => [
          field?.question.questions ? `${label}: ${value}` : value,
          ...others.map((other) => `Also answered: ${other}`),
        ])
        .join('\n')
    })
    return [
      lead.name,
      lead.email,
      lead.company,
      progressLabels[lead.progress],
      lead.finishedAt?.slice(0, 19).replace('T', ' '),
      ...cells,
    ]
  })
  return asCsv([
    ['Name', 'Email', 'Company', 'Progress', 'Finished (UTC)', ...columns.values()],
    ...rows,
  ])
}

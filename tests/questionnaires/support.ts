import { createHash, randomBytes } from 'node:crypto'
import { readSections } from '@/model/questionnaires/questions'
import { leadsOf, newAddress } from '../leads/submit'
import type { Site } from '../support/site'

const keyed = (items: object[]) => items.map((item, at) => ({ _key: `k${at}`, ...item }))
const questions = (...items: object[]) =>
  keyed(items.map((item) => ({ _type: 'question', ...item })))

export const scope = {
  _id: 'scope',
  _type: 'externalForm',
  name: 'Scope of the test',
  path: { _type: 'slug', current: 'scope' },
  sections: keyed([
    {
      _type: 'section',
      title: 'Network',
      questions: questions(
        { key: 'ranges', label: 'IP ranges', kind: 'paragraph', required: true },
        { key: 'cloud', label: 'Do you use a cloud?', kind: 'yesNo' },
        {
          key: 'provider',
          label: 'Which provider?',
          kind: 'text',
          showIf: { key: 'cloud', equals: true },
        },
      ),
    },
    {
      _type: 'section',
      title: 'Systems',
      questions: questions(
        {
          key: 'systems',
          label: 'System',
          kind: 'group',
          questions: questions({ key: 'host', label: 'Host name', kind: 'text' }),
        },
        { key: 'diagram', label: 'Diagram', kind: 'file' },
      ),
    },
  ]),
}

/** Stores what the Inbox stores for a personal link. */
export async function invite(site: Site, days = 30) {
  const [id, secret] = [randomBytes(16).toString('hex'), randomBytes(24).toString('hex')]
  const leads = await leadsOf(site)
  const hash = createHash('sha256').update(secret).digest('hex')
  await leads.create({
    _id: `lead.${id}`,
    _type: 'lead',
    kind: 'questionnaire',
    status: 'contacted',
    progress: 'invited',
    name: 'Una Client',
    email: newAddress(),
    questionnaire: { id: scope._id, title: scope.name, sections: readSections(scope.sections) },
    links: [{ hash, expiresAt: new Date(Date.now() + days * 86_400_000).toISOString() }],
  })
  const api = `/api/answers/${id}${secret}`
  const post = (body: object) =>
    site.fetch(api, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    })
  return {
    id: `lead.${id}`,
    secret,
    api,
    href: `/form/for/${id}${secret}`,
    stored: (): Promise<any> => leads.getDocument(`lead.${id}`),
    save: (field: string, value: string) =>
      post({ changes: [{ field, values: [value], seen: ['0'] }] }),
    finish: () => post({ changes: [], finish: true }),
    async upload(name: string, bytes: BlobPart) {
      const body = new FormData()
      body.append('answer.diagram', new File([bytes], name))
      return (await site.fetch(api, { method: 'POST', body })).json()
    },
  }
}

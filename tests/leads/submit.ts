import { randomUUID } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from '@photostructure/sqlite'
import { expect } from 'vitest'
import type { Lead } from '@/model/leads/lead'
import type { Site } from '../support/site'

type Headers = Record<string, string>

/** A unique value, so that tests that share a site each find their own lead. */
export const newAddress = () => `${randomUUID().slice(0, 8)}@example.org`

export const message = (fields: object = {}) => ({
  name: 'Jane Doe',
  email: newAddress(),
  message: 'Please call me.',
  antispam: 'no-spam',
  ...fields,
})

/** $140,529.60 */
export const report = (fields: object = {}) => ({
  name: 'Jane Doe',
  email: newAddress(),
  phone_number: '(202) 555-0100',
  antispam: 'no-spam',
  employee_count: 12,
  endpoint_count: 15,
  annual_revenue: 5_200_000,
  median_salary: 75_000,
  it_outsourced: true,
  it_sec_outsourced: true,
  ...fields,
})

async function post(site: Site, path: string, body: unknown, headers: Headers = {}) {
  const response = await site.fetch(path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  })
  return { status: response.status, headers: response.headers, body: await response.json() }
}

export const contact = (site: Site, body: unknown, headers?: Headers) =>
  post(site, '/api/contact', body, headers)

export const askReport = (site: Site, body: unknown, headers?: Headers) =>
  post(site, '/api/report', body, headers)

export const leadsOf = (site: Site) => site.client({ dataset: 'leads' })

export async function leadsFrom(site: Site, email: string) {
  return (await leadsOf(site)).fetch<Lead[]>('*[email == $email] | order(_createdAt)', { email })
}

export async function leadFrom(site: Site, email: string) {
  const leads = await leadsFrom(site, email)
  expect(leads).toHaveLength(1)
  return leads[0]!
}

/** Sends a message, and returns it as stored. */
export async function newLead(site: Site, fields: object = {}) {
  const body = message(fields)
  expect((await contact(site, body)).status).toBe(200)
  return leadFrom(site, body.email.trim().toLowerCase())
}

export async function deliveriesOf(site: Site, { _id }: Lead) {
  return (await (await leadsOf(site)).getDocument<Lead>(_id))?.deliveries
}

/** Waits until no delivery is pending, after which no further mail can come. */
export async function outboxEmptied(site: Site, timeout?: number) {
  const client = await leadsOf(site)
  const waiting = `count(*[deliveries.ownerMail.state == "pending"
    || deliveries.prospectMail.state == "pending" || deliveries.webhook.state == "pending"])`
  await expect
    .poll(() => client.fetch(waiting), { interval: 200, ...(timeout && { timeout }) })
    .toBe(0)
}

/** SQLite itself refuses each new document while `work` runs, as on a full disk. */
export async function whileStoreCannotWrite(site: Site, work: () => Promise<void>) {
  const database = new DatabaseSync(join(site.dataDir, 'lake.sqlite'))
  database.exec(`PRAGMA busy_timeout = 30000;
    CREATE TRIGGER full BEFORE INSERT ON documents BEGIN SELECT RAISE(ABORT, 'disk is full'); END`)
  try {
    await work()
  } finally {
    database.exec('DROP TRIGGER full')
    database.close()
  }
}

export function filesHolding(site: Site, text: string) {
  return readdirSync(site.dataDir, { recursive: true, encoding: 'utf8' }).filter((name) => {
    const file = join(site.dataDir, name)
    return statSync(file).isFile() && readFileSync(file).includes(text)
  })
}

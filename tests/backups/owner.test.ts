// An owner restores a backup to undo a mistake, after people and leads have come and gone.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { parseSettings } from '@/config/settings'
import { openLake } from '@/server/store/open-lake'
import { scratchFoldersIn } from '@/platform/files/scratch-folder'
import { refusal, succeed } from '../commands/support'
import { leadsOf, newLead, outboxEmptied } from '../leads/submit'
import { article } from '../support/articles'
import { MailServer } from '../support/mail'
import { Site } from '../support/site'

const SHARE_SECRET = 's'.repeat(40)

async function ownersSite() {
  const mail = await MailServer.create()
  const site = await Site.start(mail.env)
  onTestFinished(async () => void (await Promise.all([site.remove(), mail.stop()])))
  const client = await site.client()
  const lake = await openLake(parseSettings({ DATA_DIR: site.dataDir }))
  const [sam, eve] = await lake.database.queueWrite(() => [
    lake.users.add({ email: 'sam@example.com', role: 'sales', passwordHash: 'x' }),
    lake.users.add({ email: 'eve@example.com', role: 'editor', passwordHash: 'x' }),
  ])
  const [samsSession, evesSession, link] = await lake.database.queueWrite(() => [
    lake.sessions.start(sam.id),
    lake.sessions.start(eve.id),
    lake.links.forForgottenPassword(sam),
  ])
  lake.close()
  await succeed(site, ['token', 'create', 'crm', '--role', 'sales'])
  await client.create(article('audit', { title: 'The audit' }))
  await client.create(article('drafts.embargoed'))
  await client.create({
    _id: 'share.one',
    _type: 'workflow.share',
    documentId: 'embargoed',
    liveRevision: null,
    secret: SHARE_SECRET,
    maker: { id: eve.id },
    expiresAt: '2999-01-01T00:00:00Z',
  })
  const isSignedIn = async (session: string) => {
    const headers = { Cookie: `lake_session=${session}` }
    return (await site.text('/lake/v1/users/me', { headers })).includes('@example.com')
  }
  const access = async () => ({
    sam: await isSignedIn(samsSession),
    eve: await isSignedIn(evesSession),
    link: (await fetch(site.url + link.slice(link.indexOf('/lake/')))).ok,
    share: /preview_grant=share/.test(
      String(
        (await site.fetch(`/api/draft-mode/share?secret=${SHARE_SECRET}`)).headers.getSetCookie(),
      ),
    ),
  })
  // The mail server is down, so these leads' mail waits in the backup.
  const erased = [await newLead(site, { name: 'Una' }), await newLead(site, { name: 'Ugo' })]
  expect(await access()).toEqual({ sam: true, eve: true, link: true, share: true })
  await succeed(site, ['backup', 'night.tar.gz'])

  await succeed(site, ['user', 'remove', sam.email])
  await succeed(site, ['token', 'revoke', 'crm'])
  await client.delete('share.one')
  const leads = await leadsOf(site)
  await leads.mutate(erased.map(({ _id }) => ({ delete: { id: _id, purge: true } })))
  await mail.start()
  await newLead(site, { name: 'Nia' })
  await outboxEmptied(site)
  await client.delete('audit')
  const names = () => leads.fetch('*[_type == "lead"] | order(name).name')
  return { site, mail, leads, erased, names, access }
}

test('restoring content undoes the mistake alone, and --all asks, ends access and holds mail', async () => {
  const { site, mail, leads, erased, names, access } = await ownersSite()
  const rehearsal = await succeed(site, ['restore', 'night.tar.gz', '--dry-run'])
  expect(rehearsal).toContain('Public again:\n  /blog/audit  The audit\n')
  expect(scratchFoldersIn(site.dataDir)).toEqual([])
  expect((await site.fetch('/blog/audit')).status).toBe(404)
  await site.stop()
  const copy = join(site.folder, 'copy')
  cpSync(site.dataDir, copy, { recursive: true })

  expect(await succeed(site, ['restore', 'night.tar.gz'])).toContain('Public again:\n  /blog/audit')
  await site.start()
  expect((await site.fetch('/blog/audit')).status).toBe(200)
  expect(await access()).toEqual({ sam: false, eve: true, link: false, share: false })
  expect(await names()).toEqual(['Nia'])
  expect(await succeed(site, ['token', 'list'])).not.toContain('crm')
  expect(await succeed(site, ['activity'])).toMatch(/Erased 2 leads[^]+Restored the content/)
  await site.stop()

  const env = { DATA_DIR: copy }
  const question = await refusal(site, ['restore', 'night.tar.gz', '--all'], {
    env,
    input: 'yes\n',
  })
  expect(question).toContain(
    'Access that comes back:\n  sam@example.com (sales)\n  the token “crm” (sales)\n',
  )
  expect(question).toContain('Leads that go: 1\nLeads that come back, erased ones included: 2\n')
  expect(question).toContain('To go ahead, add --yes.\nNothing was changed.')
  expect(await succeed(site, ['user', 'list'], { env })).not.toContain('sam@')

  const said = await succeed(site, ['restore', 'night.tar.gz', '--all', '--yes'], { env })
  expect(said).toMatch(/work after the restore:\n {2}eve@.*\n {2}sam@.*\n {2}the token “crm”/)
  expect(said).toContain('Mail for 2 leads is held')
  await site.start(env)
  expect((await site.fetch('/blog/audit')).status).toBe(200)
  expect(await access()).toEqual({ sam: false, eve: false, link: false, share: false })
  expect(await names()).toEqual(['Ugo', 'Una'])
  await outboxEmptied(site)
  const mailsAbout = () => ['Nia', 'Ugo', 'Una'].map((text) => mail.find({ text }).length)
  expect(mailsAbout()).toEqual([1, 0, 0])

  await leads
    .patch(erased[0]._id)
    .set({ 'deliveries.ownerMail': { state: 'pending' } })
    .commit()
  await expect.poll(mailsAbout).toEqual([1, 0, 1])
})

// Takes the files that a client adds through a personal link. They are streamed into the leads'
// dataset, where only those who read leads can download them. Only the embedded store has this.
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Readable } from 'node:stream'
import { Busboy, type BusboyHeaders } from '@fastify/busboy'
import type { Settings } from '@/config/settings'
import { HOST_IDENTITY, LakeError, storeAsset, type Lake } from '@/lake'
import { answerInJson, Refusal } from '@/leads/intake/refusal'
import { formOf, openLink } from '@/leads/questionnaires/access'
import { answerFormPost } from '@/leads/questionnaires/form-post'
import { clientsView } from '@/leads/questionnaires/link-route'
import { refusalPage } from '@/leads/questionnaires/refusal-page'
import { alreadyFinished, linkEnded } from '@/leads/questionnaires/save'
import { cleanLine } from '@/model/leads/contact-form'
import type { ResponseLead } from '@/model/leads/lead'
import { answerLimits, questionAt } from '@/model/questionnaires/answers'
import { inputName } from '@/model/questionnaires/form-fields'
import type { FileRefusal } from '@/model/questionnaires/refusals'
import { ANSWER_API } from '@/model/questionnaires/response'
import { randomId } from '@/platform/random'
import { Tally } from '@/platform/tally'
import { english } from '@/wording/catalogs'
import { limits } from '../http/limits/anonymous-limits'
import { discardBody } from '../http/limits/body'
import { securityHeaders } from '../http/security-headers'

const MEGABYTE = 1024 * 1024
/** For each response, so that one link cannot fill the disk with unfinished uploads. */
const UPLOADS_AT_ONCE = 4

class NotAdded extends Error {
  constructor(readonly refusal: FileRefusal) {
    super(refusal)
  }
}

export const isAnswerUpload = ({ method, url, headers }: IncomingMessage): boolean =>
  method === 'POST' &&
  Boolean(url?.startsWith(ANSWER_API) && headers['content-type']?.startsWith('multipart/form-data'))

export class AnswerFiles {
  private readonly inProgress = new Tally()

  constructor(
    private readonly lake: Lake,
    private readonly settings: Settings,
  ) {}

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const token = request.url!.slice(ANSWER_API.length)
    const posted = new URLSearchParams()
    const answer = request.headers.accept?.includes('html')
      ? await this.receive(request, token, posted)
          .then((refusal) => answerFormPost(token, posted, refusal))
          .catch((error) => refusalPage(error, posted))
      : await answerInJson(async () => {
          const refusal = await this.receive(request, token, posted)
          return { ...clientsView(await this.open(token)), refusal }
        })
    const discarded = discardBody(request.unpipe())
    response.writeHead(answer.status, {
      ...securityHeaders(this.settings),
      ...Object.fromEntries(answer.headers),
      'referrer-policy': 'no-referrer',
    })
    response.end(await answer.text())
    await discarded
  }

  private async open(token: string): Promise<ResponseLead> {
    const { lead } = (await openLink(token)) ?? {}
    if (!lead) throw linkEnded()
    if (lead.progress === 'finished') throw alreadyFinished()
    return lead
  }

  /** Adds the text fields to `posted`. Resolves with the reason if a file was not added. */
  private async receive(
    request: IncomingMessage,
    token: string,
    posted: URLSearchParams,
  ): Promise<FileRefusal | undefined> {
    const { _id: id } = await this.open(token)
    if (this.inProgress.of(id) >= UPLOADS_AT_ONCE)
      throw new Refusal(429, 'too many uploads at once')
    this.inProgress.add(id, 1)
    let refusal: FileRefusal | undefined
    let adding = Promise.resolve()
    let textLength = 0
    try {
      await new Promise<void>((resolve, reject) => {
        const unreadable = (): void => reject(new Refusal(400, 'body is not a whole form'))
        const fileSize = answerLimits.fileMegabytes * MEGABYTE
        const parser = new Busboy({
          headers: request.headers as BusboyHeaders,
          limits: { fileSize, fieldSize: limits.bodyBytes + 1 },
        })
        const files: Readable[] = []
        parser.on('field', (name, value) => {
          textLength += name.length + value.length + 1
          if (textLength > limits.bodyBytes) reject(new Refusal(413, 'the answers are too long'))
          else posted.append(name, value)
        })
        parser.on('file', (name, file, fileName) => {
          file.on('error', unreadable)
          // A file input that was left empty is sent too.
          if (!fileName) return void file.resume()
          files.push(file)
          adding = adding
            .then(() => this.add(token, name.slice(inputName('').length), fileName, file))
            .catch((error) => {
              refusal ??= error instanceof NotAdded ? error.refusal : 'fileFailed'
              file.resume()
            })
        })
        parser.on('finish', resolve).on('error', unreadable)
        request.on('close', () => {
          if (request.complete) return
          for (const file of files) file.destroy()
          unreadable()
        })
        request.pipe(parser)
      }).catch((error) =>
        Promise.reject(error instanceof Refusal ? error : new Refusal(400, 'body is not a form')),
      )
      await adding
      return refusal
    } finally {
      this.inProgress.add(id, -1)
    }
  }

  private async add(
    token: string,
    field: string,
    fileName: string,
    file: Readable & { truncated: boolean },
  ): Promise<void> {
    const before = await this.open(token)
    const form = formOf(before, english())
    if (!form.takesFiles || questionAt(form.sections, field)?.kind !== 'file')
      throw new NotAdded('fileFailed')
    requireRoom(before, 1)
    // Browsers send a quotation mark in a file's name as %22.
    const name = cleanLine(fileName.replaceAll('%22', '"')).slice(-200).toWellFormed() || 'file'
    const dataset = this.settings.leadsDataset

    async function* chunks(): AsyncGenerator<Buffer> {
      let size = 0
      for await (const chunk of file.iterator({ destroyOnReturn: false })) {
        size += chunk.length
        yield chunk
      }
      if (file.truncated) throw new NotAdded('fileTooLarge')
      if (size === 0) throw new NotAdded('fileEmpty')
    }

    // It is stored with no name or type: two clients may send the same bytes, and a browser must never open it.
    await storeAsset(this.lake, { kind: 'file', dataset, chunks: chunks() }, async (asset) => {
      for (;;) {
        const lead = await this.open(token)
        const { files = [] } = lead
        // An upload that is repeated after a lost response adds nothing.
        if (
          files.some(
            (each) => each.field === field && each.name === name && each.asset._ref === asset._id,
          )
        )
          return
        requireRoom(lead, Number(asset.size))
        const added = {
          _key: randomId(12),
          field,
          name,
          size: asset.size,
          asset: { _type: 'reference', _ref: asset._id },
        }
        const set = { files: [...files, added], progress: 'started' }
        try {
          await this.lake.writer.mutate({ dataset, identity: HOST_IDENTITY }, [
            { createIfNotExists: asset },
            { patch: { id: lead._id, ifRevisionID: lead._rev, set } },
          ])
          return
        } catch (error) {
          if (!(error instanceof LakeError) || error.status !== 409) throw error
        }
      }
    })
  }
}

function requireRoom({ files = [] }: ResponseLead, bytes: number): void {
  const total = files.reduce((sum, { size }) => sum + size, bytes)
  if (total > answerLimits.totalMegabytes * MEGABYTE || files.length >= answerLimits.files)
    throw new NotAdded('filesTooLarge')
}

// GET /api/answers/{token}/pdf: the answers, for the client or for staff.
import contentDisposition from 'content-disposition'
import { readFirm } from '@/content/firm'
import { writeDate } from '@/model/locale/language'
import { shownFields } from '@/model/questionnaires/answers'
import { entriesOf } from '@/model/questionnaires/response'
import { slugify } from '@/model/urls/slugify'
import { answersInWords } from '@/wording/answers-in-words'
import { only, translator } from '@/wording/translate'
import { leadsClient } from '../client'
import { orUnavailable } from '../intake/store'
import { renderAnswersPdf } from '../pdf'
import { openLink } from './access'
import { refusalPage } from './refusal-page'
import { linkEnded } from './save'

export function downloadAnswers(request: Request, token: string): Promise<Response> {
  return answersPdf(request, token).catch(refusalPage)
}

async function answersPdf({ signal }: Request, token: string): Promise<Response> {
  const { lead, link } = (await openLink(token, { mayDownload: true })) ?? {}
  if (!lead || !link) throw linkEnded()
  if (link.isDownload)
    await orUnavailable(() =>
      leadsClient()
        .patch(lead._id)
        .unset([`links[hash=="${link.hash}"]`])
        .commit(),
    )
  const { wording, timeZone = 'UTC' } = await readFirm()
  const t = translator(wording)
  const { title, sections, language } = lead.questionnaire
  const answers = {
    title,
    person: [lead.name, lead.company, lead.email].filter(Boolean).join(', '),
    date: writeDate(
      new Date(lead.finishedAt ?? Date.now()),
      { dateStyle: 'long', timeZone },
      wording.language,
    ),
    isFinished: lead.progress === 'finished',
    sections: shownFields(sections, entriesOf(lead)).map((fields, at) => ({
      title: sections[at]!.title,
      lines: answersInWords(fields, t, language, lead.otherEntries).map(
        ({ label, value, others }) => ({ label, value, others }),
      ),
    })),
    wording: only(wording, 'form', 'pdf'),
  }
  const pdf = await orUnavailable(() => renderAnswersPdf(answers, signal, `answers ${lead._id}`))
  return new Response(pdf, {
    headers: {
      'Content-Type': 'application/pdf',
      'Content-Disposition': contentDisposition(`${slugify(title) || 'answers'}.pdf`),
      'Cache-Control': 'no-store',
    },
  })
}

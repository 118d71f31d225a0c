import type { ReactNode } from 'react'
import { Page } from '@/components/layout/page'
import { PageIntro } from '@/components/layout/page-intro'
import { EmptyState } from '@/components/ui/empty-state'
import { Words } from '@/components/ui/words'
import type { RoutedDocument } from '@/content/content'
import { pageContent, pageWords } from '@/content/page-content'
import { filled, plain } from '@/content/text'
import { withContactQuestions } from '@/model/questionnaires/answers'
import { outsideFormUrl } from '@/model/questionnaires/outside-form'
import { readSections } from '@/model/questionnaires/questions'
import { routes } from '@/model/urls/routes'
import { only, type Translate } from '@/wording/translate'
import { AnswerForm, type AnswerFormProps } from './answer-form'
import { Frame } from './frame'

/** A questionnaire's public page. */
export async function Questionnaire({
  form,
}: {
  form: RoutedDocument<'externalForm'>
}): Promise<ReactNode> {
  const t = await pageWords()
  const { isPreview } = await pageContent()
  const url = outsideFormUrl(plain(form.form_url))
  const name = filled(form.name) ?? t('form.untitled')
  const sections = readSections(form.sections, plain)
  const isClosed = form.invitedOnly === true && !isPreview
  const labels = { name: t('field.name'), email: t('field.email') }
  return (
    <QuestionnairePage title={name} intro={form.intro}>
      {url && !isClosed ? (
        <Frame url={url} title={plain(name)} height={form.height} />
      ) : isClosed || sections.length === 0 ? (
        <EmptyState heading={t(isClosed ? 'form.invitedOnly' : 'form.notReady')}>
          <Words t={t} id="form.askUs" href={routes.contact} />
        </EmptyState>
      ) : (
        <AnswerForm
          {...shared(t)}
          mode={isPreview ? 'preview' : 'public'}
          id={form.address.id}
          api={`/api${form.address.href}`}
          revision={form._rev}
          form={{
            sections: withContactQuestions(sections, labels),
            language: t.wording.language,
            takesFiles: false,
          }}
          blankRow="first"
        />
      )}
    </QuestionnairePage>
  )
}

type Opened = Omit<AnswerFormProps, 'wording' | 'privacyHref' | 'mode'> & { title: string }

/** The page that a personal link opens. Without `opened`, the link does not work. */
export async function PersonalQuestionnaire({ opened }: { opened?: Opened }): Promise<ReactNode> {
  const t = await pageWords()
  return (
    <QuestionnairePage title={opened?.title ?? t('form.untitled')}>
      {opened ? (
        <AnswerForm {...shared(t)} {...opened} mode="link" />
      ) : (
        <EmptyState heading={t('form.linkEnded')}>
          <Words t={t} id="form.linkEndedText" href={routes.contact} />
        </EmptyState>
      )}
    </QuestionnairePage>
  )
}

const shared = ({ wording }: Translate): Pick<AnswerFormProps, 'wording' | 'privacyHref'> => ({
  wording: only(wording, 'form', 'field'),
  privacyHref: routes.privacy,
})

async function QuestionnairePage({
  title,
  intro,
  children,
}: {
  title: string
  intro?: string
  children: ReactNode
}): Promise<ReactNode> {
  const t = await pageWords()
  return (
    <Page>
      <PageIntro name={t('form.forClients')} heading={title} intro={intro} />
      <div className="container page-end">{children}</div>
    </Page>
  )
}

// Announces a lead in Slack (an incoming webhook, with Block Kit) or in Teams (a workflow's webhook,
// with an Adaptive Card). A visitor's text goes only into the elements that each reads as plain text.
import { totalOf } from '@/calculator/stored-estimate'
import { isRetiredConnector, RETIRED_CONNECTOR, type ChatFormat } from '@/config/chat-settings'
import { detailsOf, type Lead } from '@/model/leads/lead'
import { readFirm } from '@/content/firm'
import { Undeliverable, type Send } from '@/mail/attempt'
import { linksTo } from './links'
import { post } from './webhook'

const EXCERPT_LENGTH = 500
/** Slack refuses a section of more than 3,000 characters. */
const DETAILS_LENGTH = 1400
const OPEN = 'Open in the inbox'

interface Announcement {
  /** Written by us and not by the visitor, so it may go where the chat reads markup. */
  title: string
  paragraphs: string[]
  inboxUrl: string
}

const formats: Record<ChatFormat, (announcement: Announcement) => object> = {
  slack: ({ title, paragraphs, inboxUrl }) => ({
    text: title,
    unfurl_links: false,
    blocks: [
      { type: 'header', text: { type: 'plain_text', text: title } },
      ...paragraphs.map((text) => ({
        type: 'section',
        text: { type: 'plain_text', text, emoji: false },
      })),
      { type: 'section', text: { type: 'mrkdwn', text: `<${inboxUrl}|${OPEN}>` } },
    ],
  }),
  teams: ({ title, paragraphs, inboxUrl }) => ({
    type: 'message',
    attachments: [
      {
        contentType: 'application/vnd.microsoft.card.adaptive',
        contentUrl: null,
        content: {
          $schema: 'http://adaptivecards.io/schemas/adaptive-card.json',
          type: 'AdaptiveCard',
          version: '1.2',
          body: [
            { type: 'TextBlock', text: title, weight: 'Bolder', size: 'Medium', wrap: true },
            // Unlike a TextBlock or a FactSet, a TextRun is not read as Markdown.
            ...paragraphs.flatMap((text) =>
              text.split(/\n+/).map((line, at) => ({
                type: 'RichTextBlock',
                spacing: at === 0 ? 'Default' : 'None',
                inlines: [{ type: 'TextRun', text: line }],
              })),
            ),
          ],
          actions: [{ type: 'Action.OpenUrl', title: OPEN, url: inboxUrl }],
        },
      },
    ],
  }),
}

export async function postToChat(
  { url, format }: { url: string; format: ChatFormat },
  lead: Lead,
  siteUrl: string,
): ReturnType<Send<Lead>> {
  if (isRetiredConnector(url)) throw new Undeliverable(RETIRED_CONNECTOR)
  const message = chatMessage(format, lead, siteUrl, (await readFirm()).language)
  const headers = new Headers({ 'Content-Type': 'application/json' })
  const receiver = format === 'slack' ? 'Slack' : 'Teams'
  return post(receiver, url, headers, JSON.stringify(message), { quotesErrors: true })
}

export function chatMessage(
  format: ChatFormat,
  lead: Lead,
  siteUrl: string,
  language?: string,
): object {
  const total = totalOf(lead, language)
  const details = detailsOf(lead).map(({ label, value }) => `${label}: ${value}`)
  const paragraphs = [
    cut(details.join('\n'), DETAILS_LENGTH),
    cut(String(lead.message ?? ''), EXCERPT_LENGTH),
  ]
  return formats[format]({
    title: total
      ? `New calculator report: ${total}`
      : lead.questionnaire
        ? 'A questionnaire was answered'
        : 'New message',
    paragraphs: paragraphs.filter(Boolean).map((text) => cut(defanged(text), 2 * DETAILS_LENGTH)),
    inboxUrl: linksTo(lead, siteUrl).inboxUrl,
  })
}

/**
 * Writes links and email addresses like `example[.]com`, because some apps turn them into links
 * even in plain text.
 */
function defanged(text: string): string {
  return text
    .replace(/@|:(?=\/\/)|(?<=[\p{L}\p{N}])[.。](?=\p{L}|\d+\.\d)/gu, '[$&]')
    .replaceAll('<', '‹')
    .replaceAll('>', '›')
    .replace(/\](?=\()|\{(?=\{)/g, '$& ')
}

function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text
}

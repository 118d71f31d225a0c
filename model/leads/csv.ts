// The inbox as a spreadsheet, the same from the Studio and from the command line.
import { contactFieldNames, contactFields } from './contact-form'
import {
  arrivalOf,
  channelLabels,
  channels,
  currencyOf,
  deliveryLabels,
  kindLabels,
  statusLabels,
  type Channel,
  type Lead,
} from './lead'
import { STANDARD_CURRENCY } from '../locale/region'

type Cell = string | number | undefined
export type Column = [heading: string, cell: Cell]
export type FetchLeads = <Item>(query: string, params: Record<string, unknown>) => Promise<Item[]>

const PAGE_SIZE = 250
/** Without it Excel reads the file in the machine's old code page. */
const BYTE_ORDER_MARK = '\ufeff'
/** What a spreadsheet would run as a formula, or would turn into a number and lose digits of. */
const MISREAD = /^[\t\r]|^\s*[=+\-@＝＋－＠]|^(0\d+|\d{12,})$/

/** Newest first. They are read in pages, because the store limits the size of a response. */
export async function fetchAllLeads(
  fetchLeads: FetchLeads,
  selection = '*[_type == "lead"]',
  params = {},
): Promise<Lead[]> {
  const ids = await fetchLeads<string>(`${selection}._id`, params)
  const leads: Lead[] = []
  while (ids.length > 0) {
    leads.push(...(await fetchLeads<Lead>('*[_id in $ids]', { ids: ids.splice(0, PAGE_SIZE) })))
  }
  return leads.sort((a, b) => Date.parse(b._createdAt) - Date.parse(a._createdAt))
}

/** `answerColumns` comes from the calculator, which alone can put its answers into words. */
export function leadsAsCsv(
  leads: Lead[],
  siteUrl: string,
  answerColumns: (lead: Lead) => Column[],
): string {
  const blank = { _createdAt: '' } as Lead
  const currencies = new Set(leads.flatMap((lead) => currencyOf(lead) ?? []))
  const [only = STANDARD_CURRENCY] = currencies
  const unit = currencies.size > 1 ? '' : ` (${only})`
  const columns = (lead: Lead): Column[] => columnsOf(lead, siteUrl, answerColumns(lead), unit)
  const rows = [
    columns(blank).map(([heading]) => heading),
    ...leads.map((lead) => columns(lead).map(([, cell]) => cell)),
  ]
  return asCsv(rows)
}

/** Text stays text: no cell is run as a formula. */
export function asCsv(rows: Cell[][]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(quote).join(',')}\r\n`).join('')
}

function columnsOf(lead: Lead, siteUrl: string, answers: Column[], unit: string): Column[] {
  const delivered = (channel: Channel): Column => {
    const delivery = lead.deliveries?.[channel]
    const state = delivery && deliveryLabels[delivery.state]
    return [channelLabels[channel], delivery?.isUnconfirmed ? 'Handed over' : state]
  }
  return [
    ['Received (UTC)', lead._createdAt.slice(0, 19).replace('T', ' ')],
    ['Kind', kindLabels[lead.kind]],
    ['Status', statusLabels[lead.status]],
    ...contactFieldNames.map((name): Column => [contactFields[name].label, lead[name]]),
    ['Service', lead.source?.service],
    ['Page', lead.source?.page],
    ...arrivalOf(lead).map(({ label, value }): Column => [label, value]),
    ['Questionnaire', lead.questionnaire?.title],
    ['Note', lead.note],
    ...answers,
    [`Estimated loss${unit}`, lead.total],
    ['Currency', currencyOf(lead)],
    ['Report', lead.reportUrl && siteUrl + lead.reportUrl],
    ...channels.map(delivered),
    ['Id', lead._id],
  ]
}

function quote(cell: Cell): string {
  if (typeof cell === 'number') return String(cell)
  const text = String(cell ?? '')
  return text && `"${MISREAD.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`
}

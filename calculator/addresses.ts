import { routes } from '@/model/urls/routes'
import { writeQuery, type ReportInput } from './codec'

/** The report as a page. It holds the organization's figures and nothing about a person. */
export function reportHref(input: ReportInput): string {
  return withQuery(routes.report, input)
}

export function reportPdfHref(input: ReportInput): string {
  return withQuery('/api/report/pdf', input)
}

/** POST /api/report answers with these headers: where to follow the mail, and that it is a repeat. */
export const STATUS_HEADER = 'Report-Status'
export const REPEAT_HEADER = 'Idempotent-Replayed'

export function reportStatusHref(leadId: string): string {
  return `/api/report/status?id=${leadId}`
}

function withQuery(path: string, input: ReportInput): string {
  const query = writeQuery(input)
  return query ? `${path}?${query}` : path
}

import { downloadAnswers } from '@/leads/questionnaires/pdf-route'

export async function GET(
  request: Request,
  { params }: RouteContext<'/api/answers/[token]/pdf'>,
): Promise<Response> {
  return downloadAnswers(request, (await params).token)
}

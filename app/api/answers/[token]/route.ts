import { answerLink } from '@/leads/questionnaires/link-route'

export async function POST(
  request: Request,
  { params }: RouteContext<'/api/answers/[token]'>,
): Promise<Response> {
  return answerLink(request, (await params).token)
}

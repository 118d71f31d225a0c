import { answerPublicForm } from '@/leads/questionnaires/public-route'

export async function POST(
  request: Request,
  { params }: RouteContext<'/api/form/[path]'>,
): Promise<Response> {
  return answerPublicForm(request, (await params).path)
}

import { logError } from '@/config/log'
import { MAX_SEARCH_LENGTH } from '@/model/urls/routes'
import { searchArticles } from '@/content/search/search'

export async function GET(request: Request): Promise<Response> {
  const query = new URL(request.url).searchParams.get('q')?.trim() ?? ''
  if (query.length > MAX_SEARCH_LENGTH) {
    return Response.json(
      { error: `q is longer than ${MAX_SEARCH_LENGTH} characters` },
      { status: 400 },
    )
  }
  try {
    return Response.json(await searchArticles(query), { headers: { 'Cache-Control': 'no-cache' } })
  } catch (error) {
    logError('search.failed', error)
    return Response.json({ error: 'The search is not available' }, { status: 503 })
  }
}

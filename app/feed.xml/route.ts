import { rssFeed } from '@/content/articles/feed'

export const dynamic = 'force-static'

export async function GET(): Promise<Response> {
  return new Response(await rssFeed(), {
    headers: { 'Content-Type': 'application/rss+xml; charset=utf-8' },
  })
}

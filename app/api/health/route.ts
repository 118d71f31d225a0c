import { storeWorks } from '@/content/health'

export async function GET(): Promise<Response> {
  const ok = await storeWorks()
  return Response.json({ ok }, { status: ok ? 200 : 503, headers: { 'Cache-Control': 'no-store' } })
}

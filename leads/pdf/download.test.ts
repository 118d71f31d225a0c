import { expect, test, vi } from 'vitest'
import { CLIENT_ADDRESS_HEADER } from '@/config/headers'
import { downloadReport } from './download'

vi.mock('.', () => ({ renderReportPdf: async () => new Uint8Array(1) }))

const burst = (address: string, length: number) =>
  Array.from({ length }, async () => {
    const headers = { [CLIENT_ADDRESS_HEADER]: address }
    const response = await downloadReport(new Request('http://localhost/', { headers }))
    return `${response.status} ${response.headers.get('retry-after') ?? 'made'}`
  })
const times = (count: number, answer: string) => Array<string>(count).fill(answer)

test('60 downloads from one address wait their turn, and leave room for another’s', async () => {
  const answers = await Promise.all([...burst('192.0.2.1', 61), ...burst('192.0.2.2', 1)])
  expect(answers).toEqual([...times(60, '200 made'), '503 5', '200 made'])
})

test('the queue holds 200, and has room again afterwards', async () => {
  const answers = await Promise.all([1, 2, 3, 4].flatMap((at) => burst(`192.0.2.${at}`, 51)))
  expect(answers).toEqual([...times(200, '200 made'), ...times(4, '503 5')])
  expect(await Promise.all(burst('192.0.2.4', 1))).toEqual(['200 made'])
})

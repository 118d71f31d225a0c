import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { AwsClient } from 'aws4fetch'
import { program, startProgram } from './program'
import { freePorts } from './site'

const keys = { accessKeyId: 'site', secretAccessKey: 'not/a+secret' }

/** SeaweedFS, a real S3 server that checks signatures. It listens on this machine only. */
export async function startS3() {
  const services = ['master', 'volume', 'filer', 's3'].flatMap((it) => [
    `${it}.port`,
    `${it}.port.grpc`,
  ])
  const ports = await freePorts(services.length)
  const url = `http://127.0.0.1:${ports[services.indexOf('s3.port')]}/backups`
  const client = new AwsClient({ ...keys, service: 's3', retries: 0 })
  const send = (method: string, address: string, body?: BodyInit, headers?: HeadersInit) =>
    client.fetch(address, { method, body, headers })

  const server = await startProgram(
    'weed',
    (folder) => {
      const credentials = [{ accessKey: keys.accessKeyId, secretKey: keys.secretAccessKey }]
      const identities = [{ name: 'site', credentials, actions: ['Admin'] }]
      writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities }))
      const flags = {
        ...Object.fromEntries(services.map((name, at) => [name, ports[at]])),
        dir: folder,
        ip: '127.0.0.1',
        'master.telemetry': false,
        'master.peers': 'none',
        'volume.max': 100,
        'volume.minFreeSpace': '1MiB',
        'filer.localSocket': join(folder, 'filer.sock'),
        s3: true,
        's3.config': 's3.json',
        's3.port.iceberg': 0,
        's3.localSocket': join(folder, 's3.sock'),
      }
      const args = Object.entries(flags).map(([name, value]) => `-${name}=${value}`)
      return { args: ['server', ...args] }
    },
    async () => (await send('PUT', url)) && (await send('PUT', `${url}/ready`, 'yes')).ok,
  )

  return {
    ...server,
    url,
    send,
    /** The settings of a site that backs up under this prefix. */
    env: (prefix: string, publicKey: string) => ({
      BACKUP_S3_URL: `${url}/${prefix}`,
      BACKUP_RECIPIENT: publicKey,
      AWS_ACCESS_KEY_ID: keys.accessKeyId,
      AWS_SECRET_ACCESS_KEY: keys.secretAccessKey,
    }),
    read: async (address: string) => Buffer.from(await (await send('GET', address)).arrayBuffer()),
  }
}

/** A key pair from the stock tool. `file` is the text that it writes. */
export function ageKey() {
  const file = execFileSync(program('age-keygen'), { encoding: 'utf8', stdio: 'pipe' })
  return { file, publicKey: /age1\w+/.exec(file)![0] }
}

import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { createServer, type AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createClient } from '@sanity/client'
import { settingNames } from '../../config/settings'

type Variables = Record<string, string | undefined>

const STARTER_DATA = resolve('dist/starter-data')

/** A test's server is gone before optimizing its code pays off. The benchmark's gets no flags. */
const NODE_FLAGS = process.env.VITEST ? ['--no-opt', '--min-semi-space-size=16'] : []

export const PASSWORD = 'correct horse battery staple'

/** All are held until the last is found, so no two are the same. */
export async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => (server.address() as AddressInfo).port)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}

export async function freePort() {
  return (await freePorts(1))[0]!
}

/** The production build, run by its own command line in a folder of its own. */
export class Site {
  readonly folder = mkdtempSync(join(tmpdir(), 'site-'))
  readonly dataDir = join(this.folder, 'data')
  /** All that the server has printed, over every start. */
  output = ''
  process?: ChildProcess
  /** Vitest and Cypress both run in the project's folder. */
  program = resolve('dist/cli.mjs')
  node = process.execPath
  private readonly tokens = new Map<string, Promise<string>>()

  private constructor(
    readonly port: number,
    public env: Variables,
  ) {}

  /** Not started yet, for a test of the command line. */
  static async create(env: Variables = {}) {
    return new Site(await freePort(), env)
  }

  /** With the starter content and no account. */
  static async start(env: Variables = {}) {
    const site = await Site.create(env)
    const isUsual = !Object.keys(env).some((name) => /^(SANITY|BACKUP|DATA)_|DATASET/.test(name))
    if (isUsual) cpSync(await Site.starterData(), site.dataDir, { recursive: true })
    return site.start()
  }

  /** Loading the starter content takes longer than a start, so it is done once for each build. */
  private static async starterData() {
    if (existsSync(STARTER_DATA)) return STARTER_DATA
    const site = await (await Site.create()).start()
    await site.stop()
    const copy = mkdtempSync(`${STARTER_DATA}-`)
    cpSync(site.dataDir, copy, { recursive: true })
    await site.remove()
    // Another test file may have got there first.
    await rename(copy, STARTER_DATA).catch(() => rmSync(copy, { recursive: true }))
    return STARTER_DATA
  }

  get url() {
    return `http://localhost:${this.port}`
  }

  get setupLink() {
    return this.output.match(/\S+\/auth\/welcome\S+/g)?.at(-1)
  }

  /** `env` is added to the settings from now on. */
  async start(env: Variables = {}, flags: string[] = []) {
    this.env = { ...this.env, ...env }
    const from = this.output.length
    const server = (this.process = this.spawn(['start', ...flags]))
    for (const stream of [server.stdout, server.stderr])
      stream.on('data', (text) => (this.output += text))
    while (!this.output.includes('Studio:', from)) {
      if (server.exitCode !== null) throw new Error(`The site did not start:\n${this.output}`)
      await sleep(25)
    }
    return this
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    const server = this.process
    if (!server || server.exitCode !== null || server.signalCode) return
    server.kill(signal)
    await once(server, 'exit')
  }

  async restart(env?: Variables) {
    await this.stop()
    await this.start(env)
  }

  async remove() {
    await this.stop('SIGKILL')
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 })
  }

  fetch(path: string, init?: RequestInit) {
    return fetch(this.url + path, { redirect: 'manual', ...init })
  }

  async text(path: string, init?: RequestInit) {
    return (await this.fetch(path, init)).text()
  }

  async cli(args: string[], { input = '', env = {} as Variables } = {}) {
    const command = this.spawn(args, env)
    const result = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr'] as const)
      command[name].on('data', (text) => (result[name] += text))
    command.stdin.on('error', () => {}).end(input)
    const [code] = await once(command, 'close')
    return { code, ...result }
  }

  token(role = 'administrator') {
    const create = async () =>
      (await this.succeed(['token', 'create', `test-${role}`, '--role', role])).trim()
    if (!this.tokens.has(role)) this.tokens.set(role, create())
    return this.tokens.get(role)!
  }

  /** After the store has been replaced. */
  forgetTokens() {
    this.tokens.clear()
  }

  /** The unmodified client, set up as the manual says. */
  async client({ role = 'administrator', dataset = 'production' } = {}) {
    return createClient({
      apiHost: `${this.url}/lake`,
      useProjectHostname: false,
      projectId: 'local',
      dataset,
      apiVersion: '2025-02-19',
      token: await this.token(role),
      useCdn: false,
      perspective: 'raw',
    })
  }

  async addUser(role: string, name = `Test ${role}`) {
    const email = `${name.toLowerCase().replaceAll(' ', '.')}@example.com`
    await this.succeed(
      ['user', 'add', email, '--role', role, '--name', name, '--password-stdin'],
      PASSWORD,
    )
    return { name, email, password: PASSWORD }
  }

  private async succeed(args: string[], input?: string) {
    const { code, stdout, stderr } = await this.cli(args, { input })
    if (code !== 0) throw new Error(stderr)
    return stdout
  }

  private spawn(args: string[], env: Variables = {}) {
    // Cypress puts its own TypeScript loader in NODE_OPTIONS.
    const names = [...settingNames, 'NODE_OPTIONS']
    const unset = Object.fromEntries(names.map((name) => [name, undefined]))
    // A backup at every start would slow all tests down. Those of backups set BACKUP_DIR to ''.
    const defaults = { PORT: String(this.port), BACKUP_DIR: 'off' }
    const child = spawn(this.node, [...NODE_FLAGS, this.program, ...args], {
      cwd: this.folder,
      env: { ...process.env, ...unset, ...defaults, ...this.env, ...env },
    })
    child.stdout.setEncoding('utf8')
    child.stderr.setEncoding('utf8')
    const kill = () => child.kill('SIGKILL')
    process.on('exit', kill)
    child.on('exit', () => process.off('exit', kill))
    return child
  }
}

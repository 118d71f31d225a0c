import { Hono } from 'hono'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { Passkeys } from '../passkeys'
import { LakeError } from '../../errors'
import type { Lake } from '../../lake'
import { isDiskFull } from '@/platform/sqlite-errors'
import { AccountMailer } from '../mail'
import type { ApiOptions, Environment, Routes } from '../../http/context'
import { problemPage } from '../pages/sign-in'
import type { RefusalLog } from '../../http/refusal-log'
import { addAccountRoutes } from './account'
import { addFactorRoutes } from './add-factor'
import { Attempts } from './pending-sign-ins'
import { PasswordChecks } from './password-checks'
import { addPasswordLinkRoutes } from './password-links'
import { addSecondStepRoutes } from './two-factor'
import { addSignInRoutes } from './sign-in'
import { Redirect, Visit, type Services } from './page-request'

/** The pages under `/auth`: signing in, choosing a password, and one's own account. */
export function signInPages(lake: Lake, options: ApiOptions, refusals: RefusalLog): Routes {
  const routes = new Hono<Environment>()
  const mailer = new AccountMailer(lake, options)
  const services: Services = {
    lake,
    options,
    refusals,
    mailer,
    passkeys: new Passkeys(lake.factors, lake.options.url),
    passwords: new PasswordChecks(),
    attempts: new Attempts(lake, mailer),
    page: (name, handlers) => {
      for (const [method, handle] of Object.entries(handlers)) {
        routes.on(method, `/${name}`, (c) => handle(new Visit(c, lake, options)))
      }
    },
  }
  addSignInRoutes(services)
  addSecondStepRoutes(services)
  addPasswordLinkRoutes(services)
  addAccountRoutes(services)
  addFactorRoutes(services)

  return routes.onError((error, c) => {
    const visit = new Visit(c, lake, options)
    if (error instanceof Redirect) return visit.go(error.page, error.query)
    if (error instanceof LakeError) {
      // A program gets the API's usual JSON.
      if (!c.req.header('Accept')?.includes('text/html')) throw error
      return visit.show(problemPage(visit, error.message), error.status as ContentfulStatusCode)
    }
    options.onError(error)
    const problem = isDiskFull(error)
      ? 'The server’s disk is full, so nobody can sign in. Tell whoever runs the site.'
      : 'Something went wrong on the server. Try again in a moment.'
    return visit.show(problemPage(visit, problem), 503)
  })
}

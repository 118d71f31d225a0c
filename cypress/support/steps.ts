export const widths = { mobile: 375, desktop: 1280 }

/** Opens a page, and waits until React has taken it over, unless it needs no React. */
export function open(path: string, options: Partial<Cypress.VisitOptions> = {}) {
  cy.visit(path, options)
  expectScriptRunning()
}

export function expectScriptRunning() {
  cy.get('main').should(([main]) => {
    const hasReact = '__next_f' in main.ownerDocument.defaultView!
    expect(main.ownerDocument.readyState).to.eq('complete')
    expect(Object.keys(main).join().includes('__reactFiber')).to.eq(hasReact)
  })
}

/** With no arguments, back to the browser's own settings. */
export function emulateMedia(features: Record<string, string> = {}) {
  const params = { features: Object.entries(features).map(([name, value]) => ({ name, value })) }
  cy.then(() =>
    Cypress.automation('remote:debugger:protocol', {
      command: 'Emulation.setEmulatedMedia',
      params,
    }),
  )
}

/** Every rule of axe, on the page as it is now. */
export function expectAccessible() {
  cy.window({ log: false }).then((window) => {
    if (!('axe' in window)) cy.injectAxe()
  })
  cy.checkA11y(undefined, undefined, (violations) => {
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    )
    throw new Error(found.join('\n'))
  })
}

export function signIn(role = 'administrator') {
  cy.task<object>('account', role).then((body) =>
    cy.request({
      method: 'POST',
      url: '/lake/auth/sign-in',
      headers: { Origin: Cypress.config('baseUrl') },
      form: true,
      body,
      followRedirect: false,
    }),
  )
}

import { emulateMedia, expectAccessible, open, signIn, widths } from '../support/steps'
import type { Mail } from '../tasks/mail'

const GREETING = 'Hello! I would like to arrange a free consultation.'
const THANKS = 'Thank you for contacting us. We will reply to you shortly.'

const field = (name: string) => cy.get(`#contact [name=${name}]`)
const send = () => cy.contains('#contact button', 'Send message').click()
const card = (at: number) => cy.get('a[data-service]').eq(at)

function openForm(path: string) {
  open(path)
  cy.get('#contact form[novalidate]')
}

function fill(typed: Record<string, string>) {
  for (const [name, text] of Object.entries(typed)) field(name).type(text, { delay: 0 })
}

function expectKept(typed: Record<string, string>) {
  for (const [name, text] of Object.entries(typed)) field(name).should('have.value', text)
}

function expectInView(name: string) {
  field(name).should(([box]) => {
    const { top, bottom } = box!.getBoundingClientRect()
    expect(top).to.be.at.least(0)
    expect(bottom).to.be.at.most(box!.ownerDocument.defaultView!.innerHeight + 1)
  })
}

const typed = {
  name: 'Jane Doe',
  email: 'jane@example.com',
  company: 'Acme',
  phone: '555 0100',
  message: 'Please call me.',
}

afterEach(() => emulateMedia())

describe('an enquiry', () => {
  it('goes from a service card to the inbox and the owner’s mail', () => {
    const email = `lukasz.${Date.now()}@example.org`
    const text = 'I would like to know more about a penetration test of our network.'
    openForm('/services')
    cy.contains('a', 'Network Penetration Testing').click()
    expectInView('message')
    field('message').should('have.value', text)
    fill({ name: 'Łukasz Čech', email })
    cy.contains('#contact button', 'Send message').dblclick()
    cy.contains('#contact h2', 'Form Submitted')
    cy.contains(THANKS)
    cy.get('#contact form').should('not.exist')
    expectAccessible()

    cy.task<Mail>('mail', { to: 'owner@example.com', text: email }).then((mail) => {
      expect(mail.replyTo).to.deep.equal([{ name: 'Łukasz Čech', address: email }])
      expect(mail.text).to.include(text)
    })
    const query = 'count(*[email == $email])'
    cy.task('query', { dataset: 'leads', query, params: { email } }).should('equal', 1)

    signIn()
    cy.visit('/studio/inbox')
    cy.contains('[aria-label=Leads] a', 'Łukasz Čech', { timeout: 120_000 }).click()
    for (const part of [text, email, 'Network Penetration Testing', '/services', 'Sent '])
      cy.get('[aria-label=Lead]').should('contain', part)
  })
})

describe('a visitor', () => {
  it('is taken to the form by the hero’s button, which types at 45 ms a character until they do', () => {
    cy.viewport(widths.mobile, 667)
    openForm('/')
    cy.clock(0, ['setInterval', 'clearInterval'])
    cy.get('a[data-message]').first().click()
    expectInView('message')
    cy.tick(45 * 6)
    field('message').should('have.value', GREETING.slice(0, 6)).type(' Mine')
    cy.tick(5000)
    field('message').should('have.value', 'Hello! Mine')
  })

  it('gets each card’s text in place of the last, and never in place of their own', () => {
    emulateMedia({ 'prefers-reduced-motion': 'reduce' })
    openForm('/services')
    cy.clock(0, ['setInterval', 'clearInterval'])
    card(0).click()
    field('message').type(' Soon, please.')
    for (const at of [1, 2, 3, 4, 5, 0]) {
      card(at)
        .click()
        .invoke('attr', 'data-message')
        .then((text) => field('message').should('have.value', `${text} Soon, please.`))
    }
    field('message').clear().type('My own words')
    card(3).click()
    field('message').should('have.value', 'My own words')
  })

  it('finds their text after a reload and on the next page, until it is sent', () => {
    openForm('/contact')
    fill(typed)
    cy.reload()
    expectKept(typed)
    openForm('/calculator')
    expectKept(typed)
    openForm('/')
    cy.intercept('POST', '/api/contact', { ok: true }).as('sent')
    send()
    cy.wait('@sent')
      .its('request.body')
      .should('include', {
        ...typed,
        antispam: 'no-spam',
        page: '/',
        loading: true,
        success: false,
        error: false,
      })
    cy.contains(THANKS)
    openForm('/contact')
    field('message').should('have.value', '')
  })

  it('sees that the message is on its way', () => {
    let answer: () => void
    const answered = new Promise<void>((resolve) => (answer = resolve))
    cy.intercept('POST', '/api/contact', (request) =>
      answered.then(() => request.reply({ ok: true })),
    )
    openForm('/contact')
    fill(typed)
    send()
    cy.contains('button[aria-disabled=true]', 'Sending…').then(() => answer())
    cy.contains(THANKS)
  })

  it('is shown what is missing, in light and dark', () => {
    openForm('/contact')
    fill({ email: 'jane@example' })
    send()
    cy.contains('[role=alert]', 'Error in form')
    cy.get('[aria-invalid=true]').should('have.length', 3)
    field('name').should('have.focus')
    cy.contains('Enter an email address like jane@example.com.')
    expectAccessible()
    emulateMedia({ 'prefers-color-scheme': 'dark', 'prefers-reduced-motion': 'reduce' })
    expectAccessible()
    fill({ name: 'Jane', email: '.com', message: 'Hello' })
    cy.get('#contact').find('[aria-invalid=true], [role=alert]').should('not.exist')
  })

  it('is led to the field that the server names', () => {
    openForm('/contact')
    fill(typed)
    for (const [statusCode, name] of [
      [400, 'email'],
      [200, 'phone'],
    ] as const) {
      cy.intercept('POST', '/api/contact', {
        statusCode,
        body: { error: `body.${name} is invalid` },
      })
      send()
      field(name).should('have.focus').and('have.attr', 'aria-invalid', 'true')
      cy.get('[aria-invalid=true]').should('have.length', 1)
      cy.contains('[role=alert]', 'Error in form').should(
        'contain',
        'Please check the highlighted field',
      )
      expectKept(typed)
    }
  })

  const failures = {
    'an answer that is not JSON': { statusCode: 200, body: '<html>' },
    'a failed request': { forceNetworkError: true },
    'a server error': { statusCode: 500, body: {} },
    'an error that names no field': { statusCode: 429, body: { error: 'too many submissions' } },
  }
  for (const [failure, answer] of Object.entries(failures)) {
    it(`is asked to send an email after ${failure}, and keeps their text`, () => {
      cy.intercept('POST', '/api/contact', answer)
      openForm('/contact')
      fill(typed)
      send()
      cy.contains('[role=alert]', 'Oops. Something went wrong.')
        .should('contain', 'Please send an email to hello@example.com instead.')
        .find('a[href="mailto:hello@example.com"]')
      expectKept(typed)
    })
  }
})

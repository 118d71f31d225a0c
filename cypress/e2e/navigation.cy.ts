import { emulateMedia, expectAccessible, expectScriptRunning, open, widths } from '../support/steps'

const menu = { Services: '/services', Blog: '/blog', Contact: '/contact', Home: '/' }
const expectAtTop = () => cy.window().its('scrollY').should('eq', 0)

after(() => emulateMedia())

describe('On a desktop, a visitor', { viewportWidth: widths.desktop }, () => {
  it('goes to the top of each page of the menu, and sees which is open', () => {
    open('/')
    cy.get('button[aria-label=Menu]').should('not.be.visible')
    for (const [label, path] of Object.entries(menu)) {
      cy.scrollTo('bottom')
      cy.contains('header nav:visible a', label).click({ scrollBehavior: false })
      cy.location('pathname').should('eq', path)
      cy.get('header nav:visible [aria-current=page]').should('have.text', label)
      expectAtTop()
    }
  })

  it('goes to the top by a link to the page that is open', () => {
    open('/blog')
    cy.contains('footer a', 'Blog').click()
    expectAtTop()
  })

  it('keeps the menu in view while scrolling', () => {
    open('/blog')
    cy.scrollTo(0, 800)
    cy.get('body > header').should('have.attr', 'data-fixed')
    cy.get('body > header').should(([header]) =>
      expect(header.getBoundingClientRect().top).to.eq(0),
    )
    cy.scrollTo(0, 0)
    cy.get('body > header').should('not.have.attr', 'data-fixed')
  })

  it('has the desktop menu from 768 px', () => {
    open('/')
    cy.viewport(768, 900)
    cy.get('button[aria-label=Menu]').should('not.be.visible')
    cy.viewport(767, 900)
    cy.get('button[aria-label=Menu]').should('be.visible')
  })
})

describe('On a phone, a visitor', { viewportWidth: widths.mobile }, () => {
  const openSidebar = () => cy.get('button[aria-label=Menu]').click()

  it('goes to each page through the sidebar, and sees the logo link on all but home', () => {
    open('/')
    for (const [label, path] of Object.entries(menu)) {
      openSidebar()
      cy.contains('dialog a', label).click()
      cy.location('pathname').should('eq', path)
      expectScriptRunning()
      cy.get('dialog').should('not.be.visible')
      cy.get('header a[href="/"]:has(img)').should(path === '/' ? 'not.be.visible' : 'be.visible')
      expectAtTop()
    }
  })

  it('closes the sidebar by tapping the dimmed page, or its button', () => {
    open('/services')
    openSidebar()
    for (const scheme of ['light', 'dark']) {
      emulateMedia({ 'prefers-color-scheme': scheme, 'prefers-reduced-motion': 'reduce' })
      expectAccessible()
    }
    cy.document().then((document) => (document.elementFromPoint(5, 400) as HTMLElement).click())
    cy.get('dialog').should('not.be.visible')
    openSidebar()
    cy.get('[aria-label="Close the menu"]').click()
    cy.get('dialog').should('not.be.visible')
  })
})

for (const [screen, viewportWidth] of Object.entries(widths)) {
  describe(`An old link on ${screen}`, { viewportWidth }, () => {
    it('leads to the path after /#/, with its query', () => {
      cy.visit('/?from=mail#/blog/where-to-start?x=1')
      cy.location('href').should(
        'eq',
        `${Cypress.config('baseUrl')}/blog/where-to-start?from=mail&x=1`,
      )
      cy.get('article')
    })

    for (const hash of ['#//other.example', '#/\\other.example', '#contact']) {
      it(`stays here for /${hash}`, () => {
        open(`/${hash}`)
        cy.contains('footer a', 'Privacy').click()
        cy.location('href').should('eq', `${Cypress.config('baseUrl')}/privacy`)
      })
    }
  })
}

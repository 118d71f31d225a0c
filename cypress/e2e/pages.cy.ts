import { articlePaths, forms } from '../../tests/support/starter'
import { emulateMedia, expectAccessible, open, widths } from '../support/steps'

const HOME = 'Find the weak spots before someone else does.'
const BLOG = 'Security, explained plainly'
const NOT_FOUND = 'That page was not found'

function expectFinished() {
  cy.title().should('match', /. \| Example Security$/)
  cy.get('footer').within(() => {
    cy.contains(`© ${new Date().getUTCFullYear()} Example Security`)
    cy.get('img, a[href="mailto:hello@example.com"], a[href="tel:2025550142"]').should(
      'have.length',
      3,
    )
  })
  cy.document().should(({ documentElement: root, body }) => {
    expect(root.scrollWidth, 'width').to.be.at.most(root.clientWidth)
    expect(body.offsetHeight, 'height').to.be.at.least(1000)
  })
  for (const scheme of ['light', 'dark']) {
    emulateMedia({ 'prefers-color-scheme': scheme, 'prefers-reduced-motion': 'reduce' })
    expectAccessible()
  }
}

function expectLinksToArticles(selector: string, paths: string[]) {
  cy.get(selector).should((links) =>
    expect([...links].map((link) => link.getAttribute('href'))).to.eql(
      paths.map((path) => `/blog/${path}`),
    ),
  )
}

before(() => cy.task('startAfresh'))
after(() => emulateMedia())

for (const [screen, viewportWidth] of Object.entries(widths)) {
  describe(`A visitor on ${screen}`, { viewportWidth }, () => {
    it('reads the home page', () => {
      open('/')
      cy.get('h1').should('have.text', HOME)
      for (const text of ['60%', '1 in 5', 'Penetration tests', 'Red team operations'])
        cy.contains(text)
      cy.get('main a[href^="/blog/"]:has(time)').should('have.length', 2)
      cy.get('#contact form')
      expectFinished()
    })

    it('sees six services, three a row where there is room', () => {
      open('/services')
      cy.get('a[data-service]').should((cards) => {
        expect([...cards].map((card) => card.querySelector('h2')!.textContent)).to.eql([
          'Red Team Operations',
          'Network Penetration Testing',
          'Web App Penetration Testing',
          'Physical Penetration Testing',
          'Social Engineering',
          'General Security Advising',
        ])
        const rows = new Set([...cards].map((card) => card.getBoundingClientRect().top))
        expect(rows.size).to.eq(screen === 'desktop' ? 2 : 6)
      })
      cy.get('#contact form')
      expectFinished()
    })

    it('finds every article on the blog, newest first', () => {
      open('/blog')
      expectLinksToArticles('main li a', articlePaths)
      cy.get('main li time').first().should('have.text', 'February 2022')
      cy.get('main li time').eq(16).should('have.text', 'June 2019')
      cy.get('main li p').each((snippet) => expect(snippet.text()).to.match(/[^.…]…$/))
      expectFinished()
    })

    // Between them these hold every kind of block. The crawl opens all the others.
    for (const path of ['what-is-phishing', 'top-20-audit-logs', 'security-awareness-training']) {
      it(`reads /blog/${path}`, () => {
        open(`/blog/${path}`)
        cy.get('article header').should('contain', 'min read').find('time')
        cy.get('[aria-label="About the author"]')
          .should('contain', 'Security Engineer and Co-Founder')
          .find('img, a[href="/contact"]')
          .should('have.length', 2)
        cy.get('article a[href^="http"]').each((link) =>
          expect(link).to.have.attr('target', '_blank'),
        )
        cy.get('main a[href="/calculator"]')
        cy.get('[aria-labelledby=related] li').should('have.length', 3)
        expectFinished()
      })
    }

    for (const path of ['/contact', '/privacy', '/blog?q=password', '/blog?q=zzzzzzzz']) {
      it(`reads ${path}`, () => {
        open(path)
        expectFinished()
      })
    }

    for (const { path, name } of forms) {
      it(`can start the questionnaire ${name}`, () => {
        open(`/form/${path}`)
        cy.contains('h1', name)
        cy.contains('main form', 'Never send passwords')
        cy.get('main iframe').should('not.exist')
        cy.get('meta[name=robots]').should('have.attr', 'content', 'noindex')
        expectFinished()
      })
    }

    for (const [path, heading] of [
      ['/blog/none', BLOG],
      ['/form/none', HOME],
      ['/no/such/page', HOME],
    ]) {
      it(`is shown a place to start at the unknown ${path}`, () => {
        open(path, { failOnStatusCode: false })
        cy.get('h1').should('have.text', heading)
        cy.contains(NOT_FOUND)
        cy.location('pathname').should('eq', path)
        cy.get('meta[name=robots]').should('have.attr', 'content', 'noindex')
        expectFinished()
      })
    }

    it('follows a series from part to part', () => {
      open('/blog/top-20-hardware-inventory')
      cy.get('a[rel=prev]').should('not.exist')
      for (const path of articlePaths.slice(2, 7).reverse()) {
        cy.get(`a[rel=next][href="/blog/${path}"]`).click()
        cy.location('pathname').should('eq', `/blog/${path}`)
        cy.window().its('scrollY').should('eq', 0)
      }
      cy.get('a[rel=next]').should('not.exist')
      expectLinksToArticles('a[rel=prev]', ['top-20-secure-configs'])
    })

    it('searches while typing, and keeps the search in the address', () => {
      open('/blog')
      cy.get('[type=search]').type('pásswrods')
      cy.get('[aria-label="Search results"] a').first().should('contain.text', 'assword')
      cy.contains('[role=status]', 'Showing results for “passwords”')
      cy.location('search').should('eq', `?q=${encodeURIComponent('pásswrods')}`)
      cy.get('[aria-label="Search results"] a').first().click()
      cy.get('article')
      cy.go('back')
      cy.get('[aria-label="Search results"]')
      cy.reload()
      cy.get('[aria-label="Search results"]')
      cy.get('[type=search]').should('have.value', 'pásswrods').clear()
      cy.get('main li a:has(img)').should('have.length', articlePaths.length)
      cy.location('search').should('eq', '')
    })
  })
}

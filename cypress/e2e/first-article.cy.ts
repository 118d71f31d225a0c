const title = 'Lock the door'
const href = '/blog/lock-the-door'
const opening = 'Keys get lost.'
const alt = 'An office'

const byTestId = (id: string) => cy.get(`[data-testid="${id}"]`)
const field = (path: string) => byTestId(`field-${path}`).find('input, textarea').first()

/** Queried again on each try, because the frame may load another page meanwhile. */
const inPreview = (selector: string) =>
  cy.get('[data-testid="presentation-root"] iframe').its('0.contentDocument.body').find(selector)

function expectPicture(images: JQuery) {
  expect((images[0] as HTMLImageElement).naturalWidth).to.be.greaterThan(0)
}

function expectVisitorsGet(status: number) {
  cy.task('visitorStatus', href).should('equal', status)
}

describe('On a new site', { defaultCommandTimeout: 90_000, scrollBehavior: 'center' }, () => {
  it('the owner chooses a password, then writes, previews and publishes an article', () => {
    cy.task<string>('startAfresh').then((setupLink) => cy.visit(setupLink))
    cy.get('[name=name]').type('Olive Owner')
    cy.get('[name=email]').type('olive@example.com')
    cy.get('[name=password]').type('four quite unrelated words{enter}')
    cy.contains('h1', 'Set up two-factor authentication')
    cy.contains('a', 'Not now').click()

    byTestId('new-document-button').click()
    byTestId('create-new-article').click()
    field('title').should('not.have.attr', 'readonly')
    field('title').type(title)
    field('path').should('have.value', 'lock-the-door')
    byTestId('field-content').find('[contenteditable="true"]').click().type(opening)
    byTestId('image-input')
      .find('input[type=file]')
      .selectFile('cypress/fixtures/office.jpg', { force: true })
    byTestId('image-input').find('img').should(expectPicture)
    field('cover.alt').type(alt)

    cy.contains('Open a preview').click()
    byTestId('form-view').contains('a', title).click()
    inPreview('h1').should('contain.text', title)
    inPreview('article').should('contain.text', opening)
    inPreview(`img[alt^="${alt}"]`).should(expectPicture)
    field('title').type(' today')
    inPreview('h1').should('contain.text', `${title} today`)
    field('title').type('{backspace}'.repeat(' today'.length))
    inPreview('h1').should('not.contain.text', 'today')
    expectVisitorsGet(404)

    byTestId('action-publish').click()
    byTestId('pane-footer-document-status').should('contain.text', 'ublished')
    cy.get('[data-ui="Toast"][data-tone="critical"]').should('not.exist')

    cy.visit('/blog')
    cy.contains('Exit preview').click({ scrollBehavior: false })
    cy.get('[aria-label="Preview"]').should('not.exist')
    cy.clearAllCookies()
    cy.visit('/blog')
    cy.contains('li', title).should('contain.text', 'Keys get lost').find('a').first().click()
    cy.location('pathname').should('equal', href)
    cy.get('h1').should('have.text', title)
    cy.get('article').should('contain.text', opening)
    cy.get(`img[alt="${alt}"]`).should(expectPicture)
  })
})

import { expect } from 'vitest'
import { slowTest } from '../support/slow-test'
import { field, openDocument, publish } from '../support/studio'
import { openOffice } from './office'

const office = openOffice()

slowTest(
  'a rate is read as people type it, and one that is ambiguous cannot be published',
  async () => {
    const { page, problems } = await office.staff('administrator')
    const client = await office.site.client()
    await openDocument(page, 'calculatorPage', 'calculatorPage')
    const salary = field(page, 'rates.itSalary')
    await salary.pressSequentially('55.000')
    await salary.blur()
    await page.getByText('Enter a whole amount').first().waitFor()
    expect(await salary.inputValue()).toBe('55.000')

    await salary.fill(' € 55,000')
    await salary.blur()
    await expect.poll(() => salary.inputValue()).toBe('55000')
    await publish(page, office.site, 'calculatorPage')
    expect((await client.getDocument('calculatorPage')).rates).toEqual({ itSalary: 55_000 })
    expect(problems).toEqual([])
  },
)

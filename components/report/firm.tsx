import type { ReactNode } from 'react'
import { Brand } from '@/components/layout/brand'
import { ContactDetails } from '@/components/layout/contact-details'
import { pageSettings } from '@/content/page-content'

async function CompanyName(): Promise<ReactNode> {
  return (await pageSettings()).companyName
}

/** The firm's part of a report. The server renders it, so that a browser can lay out the rest. */
export function firmParts(): Firm {
  return { name: <CompanyName />, brand: <Brand />, contactDetails: <ContactDetails /> }
}

export type Firm = Record<'name' | 'brand' | 'contactDetails', ReactNode>

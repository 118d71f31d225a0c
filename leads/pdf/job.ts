import type { ReportInput } from '@/calculator/codec'

export interface Brand {
  name: string
  email: string
  phone: string
  siteUrl: string
  logo?: Uint8Array
}

export interface Job {
  input: ReportInput
  brand: Brand
}

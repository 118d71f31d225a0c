'use client'

import { useEffect } from 'react'
import { rememberArrival } from './arrival'

export function RememberArrival(): null {
  useEffect(rememberArrival, [])
  return null
}

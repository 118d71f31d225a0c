import { useToast } from '@sanity/ui'
import { useState } from 'react'

type Run = (work: () => Promise<unknown>) => Promise<void>

/** Runs a button's action. If it fails, a toast titled `failure` says why. */
export function useAction(failure: string): [run: Run, isBusy: boolean] {
  const toast = useToast()
  const [isBusy, setBusy] = useState(false)
  const run: Run = async (work) => {
    setBusy(true)
    await work().catch(({ statusCode, message }) => {
      const description = statusCode ? message : 'The site cannot be reached. Try again shortly.'
      toast.push({ status: 'error', title: failure, description, closable: true })
    })
    setBusy(false)
  }
  return [run, isBusy]
}

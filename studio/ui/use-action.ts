import { useToast } from '@sanity/ui'
import { useState } from 'react'
import { reasonOf } from './parts'

type Run = (work: () => Promise<unknown>) => Promise<void>

/** Runs a button's action. If it fails, a toast titled `failure` says why. */
export function useAction(failure: string): [run: Run, isBusy: boolean] {
  const toast = useToast()
  const [isBusy, setBusy] = useState(false)
  const run: Run = async (work) => {
    setBusy(true)
    await work().catch((error) =>
      toast.push({ status: 'error', title: failure, description: reasonOf(error), closable: true }),
    )
    setBusy(false)
  }
  return [run, isBusy]
}

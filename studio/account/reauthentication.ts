import { BehaviorSubject } from 'rxjs'

/**
 * While the person is being asked to sign in again, this holds the function that closes the dialog.
 */
export const proofRequest = new BehaviorSubject<(() => void) | undefined>(undefined)

/** Sends a request again after a new sign-in, if the store asks for one. */
export async function withProof<T>(send: () => Promise<T>): Promise<T> {
  try {
    return await send()
  } catch (error) {
    if (!Object(error).response?.body?.needsProof) throw error
    await new Promise<void>((end) => proofRequest.next(end))
    proofRequest.next(undefined)
    // If they cancelled, the store refuses again and says that nothing was changed.
    return send()
  }
}

import { BehaviorSubject } from 'rxjs'

/** While the person is asked to confirm who they are, the function that ends the asking. */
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

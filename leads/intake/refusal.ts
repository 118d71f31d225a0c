/** A refused request. The message is sent to the client as `error`. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message)
  }
}

/** The browser reads the field's name from between the first dot and the first space. */
export class FieldRefusal extends Refusal {
  constructor(
    readonly field: string,
    readonly problem: string,
  ) {
    super(400, `body.${field} ${problem}`)
  }
}

/** Responds with the result of `work` as JSON, and any headers that it sets, or with its `Refusal`. */
export async function answerInJson(
  work: (headers: Headers) => Promise<object | void>,
): Promise<Response> {
  try {
    const headers = new Headers({ 'Cache-Control': 'no-store' })
    return Response.json({ ok: true, ...(await work(headers)) }, { headers })
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    const { message, status, headers } = error
    return Response.json({ error: message }, { status, headers })
  }
}

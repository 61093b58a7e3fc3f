/** A failure the user can act on. Its message is one line that names the place and the cause. */
export class UserError extends Error {
  override readonly name = 'UserError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

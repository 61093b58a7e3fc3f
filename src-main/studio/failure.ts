import type { FailureCode } from '@shared/ipc/contract'
import { UserError } from '@shared/user-error'

/** A failure that the page answers in its own way, not only by showing it. */
export class CodedFailure extends UserError {
  constructor(
    readonly failureCode: FailureCode,
    message: string,
  ) {
    super(message)
  }
}

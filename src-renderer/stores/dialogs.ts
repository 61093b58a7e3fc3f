import type { Checked } from '@shared/ipc/contract'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'

export interface Question {
  readonly title: string
  readonly message: string
  /** The last is the default. Cancel is always offered as well. */
  readonly answers: readonly string[]
}

export type FileRequest = Checked<'chooseFile'>

/** A dialog that someone is waiting on. It is settled with `null` if cancelled. */
type Pending<Request> = Request & { settle(answer: string | null): void }

export const useDialogs = defineStore('dialogs', () => {
  const open = ref<'devices' | 'export' | 'shortcuts' | 'wizard' | null>(null)
  const question = shallowRef<Pending<Question>>()
  const fileRequest = shallowRef<Pending<FileRequest>>()

  async function ask(asked: Question): Promise<string | null> {
    const answer = new Promise<string | null>((settle) => (question.value = { ...asked, settle }))
    return answer.finally(() => (question.value = undefined))
  }

  async function askForFile(request: FileRequest): Promise<string | null> {
    const path = new Promise<string | null>(
      (settle) => (fileRequest.value = { ...request, settle }),
    )
    return path.finally(() => (fileRequest.value = undefined))
  }

  return { open, question, fileRequest, ask, askForFile }
})

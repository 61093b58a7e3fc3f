import { refAutoReset } from '@vueuse/core'
import type { Ref } from 'vue'

/** After this long, main is taken to have refused the value. */
const ECHO_MILLISECONDS = 1000

/** Holds the value that a control has asked for, to show until it comes back from main. */
export function useAsked<Value>(): Ref<Value | undefined> {
  return refAutoReset<Value | undefined>(undefined, ECHO_MILLISECONDS)
}

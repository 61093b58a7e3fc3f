import { z } from 'zod'
import { returning } from './call'

/** What the page has in its local storage. Main keeps it, and reads nothing in it. */
export const preferencesSchema = z.record(z.string().max(100), z.string().max(4096))
export type Preferences = z.infer<typeof preferencesSchema>

export const PREFERENCE_CALLS = {
  getPreferences: returning<Preferences>()({}),
  keepPreferences: returning()({ values: preferencesSchema }),
}

/** A Linux framebuffer, as the picker lists it. */
export interface FramebufferInfo {
  readonly path: string
  readonly name: string
  /** Why it cannot show a picture. */
  readonly unusable: string | null
}

/** An FSEQ gives the time between its frames as one byte of milliseconds. */
export function fseqStepMs(fps: number): number {
  return Math.min(255, Math.round(1000 / fps))
}

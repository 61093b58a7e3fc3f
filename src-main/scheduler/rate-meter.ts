const WINDOW_MS = 2000

/** How often something has happened lately. */
export class RateMeter {
  private readonly times: number[] = []

  count(): void {
    const now = performance.now()
    this.times.push(now)
    while (this.times[0] < now - WINDOW_MS) this.times.shift()
  }

  get perSecond(): number {
    const now = performance.now()
    const recent = this.times.filter((time) => time >= now - WINDOW_MS)
    const span = recent[recent.length - 1] - recent[0]
    return span > 0 ? ((recent.length - 1) * 1000) / span : (recent.length * 1000) / WINDOW_MS
  }
}

import { z } from 'zod'
import type { Driver } from '../driver'
import { Arm } from './arm'
import { ArmbandReader } from './reader'

/** The USB receiver's rate, and the Tetris sketch's. */
const BAUD_RATES = [921_600, 115_200]
const SILENCE_MS = 1500

const options = { mirror: z.stringbool().default(false) }

export const umyo: Driver<typeof options> = {
  options,

  async open(context) {
    const arm = new Arm((event) => context.onInput(event), context.options.mirror)
    /** The armband that is being followed, which is the first one heard. */
    let followed: number | undefined
    let lastFollowed: number | undefined
    let isOpen = true
    let silence: NodeJS.Timeout | undefined = undefined

    const reader = new ArmbandReader(({ sensor, pose }) => {
      if (!isOpen || sensor !== (followed ??= sensor)) return
      if (sensor !== lastFollowed) arm.recentre()
      lastFollowed = sensor
      silence?.refresh()
      arm.follow(pose)
    })
    const link = await context.openSerial((bytes) => reader.receive(bytes))

    const rates = [...new Set([link.baud, ...BAUD_RATES])]
    let attempt = 0
    silence = setInterval(() => {
      followed = undefined
      arm.rest()
      // A rate that has worked is kept. A port that cannot be set is lost, which the core notices.
      if (lastFollowed === undefined) link.setBaud(rates[++attempt % rates.length]).catch(() => {})
    }, SILENCE_MS).unref()

    return {
      name: 'uMyo armband',
      get problem() {
        return followed === undefined ? 'No armband is heard yet. Is it switched on?' : null
      },
      recentre: () => arm.recentre(),
      async close() {},
      abandon() {
        isOpen = false
        clearInterval(silence)
        arm.rest()
      },
    }
  },
}

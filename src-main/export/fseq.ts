import { compress, init } from '@bokuweb/zstd-wasm'
import { orderChannels } from '@shared/kernel/output'
import { Engine } from '@shared/player/engine'
import { channelsOf } from '@shared/player/output-settings'
import type { Show } from '@shared/show/show'
import { withWhite } from '../devices/controllers/stream'
import { COMPRESSIONS, FIXED_BYTES } from '../import/fseq/header'
import type { Progress } from '../jobs/jobs'
import type { Content } from './formats'

const ZSTD_LEVEL = 9
/** Falcon Player starts sooner with a short first block. */
const FIRST_BLOCK_FRAMES = 10
const USUAL_BLOCK_BYTES = 1 << 16
/** Version 2.0, which every player reads, has 255 slots. Only blocks over `bytes` call for more. */
const SLOTS = { usual: 255, most: 4095, bytes: 1 << 22 }
const PRODUCER = Buffer.from('\x0e\0spEmberloom\0', 'latin1')

interface Shape {
  readonly channelCount: number
  readonly frameCount: number
  readonly stepMs: number
}

function blockStarts({ channelCount, frameCount }: Shape): number[] {
  const isHuge = (channelCount * frameCount) / SLOTS.usual > SLOTS.bytes
  const length = Math.max(
    Math.ceil(USUAL_BLOCK_BYTES / channelCount),
    Math.ceil(frameCount / ((isHuge ? SLOTS.most : SLOTS.usual) - 1)),
  )
  const starts = [0]
  const second = Math.min(FIRST_BLOCK_FRAMES, Math.ceil(frameCount / 2))
  for (let frame = second; frame < frameCount; frame += length) starts.push(frame)
  return starts
}

/** With no `starts`, for frames that are not compressed. */
function headerOf(shape: Shape, starts: readonly number[], lengths: readonly number[]): Buffer {
  const indexEnd = FIXED_BYTES + 8 * starts.length
  const header = Buffer.alloc(4 * Math.ceil((indexEnd + PRODUCER.length) / 4))
  header.write('PSEQ')
  header.writeUInt16LE(header.length, 4)
  header.set([starts.length > SLOTS.usual ? 1 : 0, 2], 6)
  header.writeUInt16LE(indexEnd, 8)
  header.writeUInt32LE(shape.channelCount, 10)
  header.writeUInt32LE(shape.frameCount, 14)
  header[18] = shape.stepMs
  const compression = COMPRESSIONS.indexOf(starts.length > 0 ? 'zstd' : 'none')
  header.set([compression | ((starts.length >> 8) << 4), starts.length & 255], 20)
  header.writeBigUInt64LE(BigInt(Date.now()) * 1000n, 24)
  starts.forEach((frame, slot) => {
    header.writeUInt32LE(frame, FIXED_BYTES + 8 * slot)
    header.writeUInt32LE(lengths[slot] ?? 0, FIXED_BYTES + 8 * slot + 4)
  })
  header.set(PRODUCER, indexEnd)
  return header
}

let loading: Promise<void> | undefined

/** A step is whole milliseconds, so the show is rendered at that rate and not at its own. */
export async function fseqContent(show: Show, progress: Progress): Promise<Content> {
  await (loading ??= init())
  const stepMs = Math.min(255, Math.round(1000 / show.fps))
  const engine = new Engine({ ...show, fps: 1000 / stepMs })
  const { frameCount } = engine.player.timeline
  const { colorOrder, rgbw } = show.output
  const shape = { channelCount: engine.layout.leds.length * (rgbw ? 4 : 3), frameCount, stepMs }
  const starts = blockStarts(shape)

  const order = channelsOf(colorOrder ?? 'RGB')
  const levels = new Uint8Array(engine.layout.leds.length * 3)

  function renderBlock(slot: number): Uint8Array {
    const [first, end = frameCount] = starts.slice(slot, slot + 2)
    const block = new Uint8Array((end - first) * shape.channelCount)
    for (let frame = first; frame < end; frame++) {
      orderChannels(engine.render(frame).levels, order, levels)
      block.set(rgbw ? withWhite(levels) : levels, (frame - first) * shape.channelCount)
      progress((frame + 1) / frameCount)
    }
    return block
  }

  // Falcon Player reads no more of a block than all the frames would take uncompressed.
  const allBytes = shape.channelCount * frameCount
  if (allBytes <= USUAL_BLOCK_BYTES || frameCount === 1) {
    const blocks = starts.map((_, slot) => renderBlock(slot))
    if (blocks.some((block) => compress(block, ZSTD_LEVEL).length > allBytes)) {
      return { chunks: [headerOf(shape, [], []), ...blocks] }
    }
  }

  const lengths: number[] = []
  function* chunks(): Iterable<Uint8Array> {
    yield headerOf(shape, starts, [])
    for (const slot of starts.keys()) {
      const packed = compress(renderBlock(slot), ZSTD_LEVEL)
      lengths.push(packed.length)
      yield packed
    }
  }
  return { chunks: chunks(), finalHeader: () => headerOf(shape, starts, lengths) }
}

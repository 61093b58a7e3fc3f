import { circuitpython } from './circuitpython/driver'
import { adalight } from './controllers/adalight'
import { artnet } from './controllers/artnet'
import { awa } from './controllers/awa'
import { ddp } from './controllers/ddp'
import { glediator } from './controllers/glediator'
import { sacn } from './controllers/sacn'
import { tpm2 } from './controllers/tpm2'
import { virtual } from './controllers/virtual'
import { wled } from './controllers/wled'
import type { Driver } from './driver'
import { framebufferDriver } from './framebuffer/framebuffer-driver'
import { tftDriver } from './tft/tft-driver'
import { umyo } from './umyo/driver'

/** By scheme, as in `DEVICE_KINDS`. */
export const DRIVERS: Readonly<Record<string, Driver>> = {
  adalight,
  awa,
  tpm2,
  glediator,
  wled,
  ddp,
  sacn,
  artnet,
  tft: tftDriver,
  fb: framebufferDriver,
  circuitpython,
  umyo,
  virtual,
}

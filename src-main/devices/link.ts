/** An open way to a device. It knows nothing of frames. */
export interface Link {
  readonly name: string
  /** What the wire can carry; `Infinity` where the device itself holds the sender back. */
  readonly bytesPerSecond: number
  /** Settles when the system has passed the bytes on. */
  write(bytes: Uint8Array): Promise<void>
  close(): Promise<void>
}

/** Opens a link, and later opens it again. `onLost` is called if the device goes away. */
export type Connector = (onLost: () => void, onData: (bytes: Buffer) => void) => Promise<Link>

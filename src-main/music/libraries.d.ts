declare module 'music-tempo/dist/node/FFT.js' {
  const FFT: object
  export default FFT
}

declare module 'music-tempo/dist/node/OnsetDetection.js' {
  const OnsetDetection: {
    calculateSF(
      samples: number[],
      fft: object,
      params: { bufferSize: number; hopSize: number },
    ): number[]
    normalize(values: number[]): void
    /** Throws if it finds fewer than two. */
    findPeaks(flux: number[]): number[]
  }
  export default OnsetDetection
}

declare module 'music-tempo/dist/node/TempoInduction.js' {
  const TempoInduction: {
    processRhythmicEvents(seconds: number[]): object
    mergeClusters(clusters: object): object
    calculateScore(clusters: object): object
    /** Likely gaps between beats, in seconds. */
    createTempoList(scoredClusters: object): number[]
  }
  export default TempoInduction
}

declare module 'audio-type' {
  export default function audioType(bytes: Uint8Array): string | undefined
}

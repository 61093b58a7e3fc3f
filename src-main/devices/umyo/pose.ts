/** In radians, as the uMyo's BLE library gives them. */
export interface Pose {
  /** -π..π */
  readonly yaw: number
  /** 0 pointing up, π/2 level, π pointing down. */
  readonly pitch: number
  /** -π..π; lying flat is π/2. */
  readonly roll: number
}

/** From a unit quaternion that takes the sensor's axes to the room's. Its Y lies along the arm. */
export function poseOf([w, x, y, z]: readonly number[]): Pose {
  const armInRoom = [2 * (x * y - w * z), 1 - 2 * (x * x + z * z)]
  const upOnSensor = [2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)]
  return {
    yaw: Math.atan2(armInRoom[1], armInRoom[0]),
    pitch: Math.acos(Math.min(1, Math.max(-1, upOnSensor[1]))),
    roll: Math.atan2(upOnSensor[2], upOnSensor[0]),
  }
}

/** The short way round, -π..π. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from))
}

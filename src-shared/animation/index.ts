export * from './animated'
export { sliceKeys, valueAt } from './value-at'

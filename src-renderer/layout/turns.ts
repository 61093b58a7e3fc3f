import { ROTATIONS } from '@shared/layout/panel-spec'

export const TURNS = ROTATIONS.map((id) => ({ id, label: id === 0 ? 'None' : `${id}° clockwise` }))

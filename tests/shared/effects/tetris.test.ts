import { describe, expect, it } from 'vitest'
import { Autopilot } from '@shared/effects/tetris/autopilot'
import { Game, Phase } from '@shared/effects/tetris/game'
import { Joystick } from '@shared/effects/tetris/joystick'
import { Piece } from '@shared/effects/tetris/piece'
import tetris from '@shared/effects/tetris/tetris.effect'
import { Well } from '@shared/effects/tetris/well'
import { blue, green, red } from '@shared/kernel/color'
import { Action, GRAVITY, Inputs } from '@shared/kernel/inputs'
import { rig } from './rig'

// Recorded from the LED board's sketch: shape, rows from the floor up, moves, and the final cells.
// prettier-ignore
const CASES = [
  [0, '........#.. #.##....##. ...###....# ..#........ ##...##..##', 'lllddldlrdddcdddcaddaalcdllaadlddcrlddla', '1,5 2,5 3,5 4,5'],
  [0, '#.....#..#. ......#.#.# ...#.#.##.# ...#...#..# ....#..#...', 'cddrdarrrdadcrdrcrladrldaacrrrdlddadrara', '9,1 9,2 9,3 9,4'],
  [1, '........#.. .#.##.....# ##.#..##.## ........... #....##..#.', 'lcrdccaacdddcdaladllclrcalcaclldacdcaldd', '1,3 1,4 0,5 1,5'],
  [1, '....#...... .##.#.#.... #....#..... .###....... .......#...', 'cdddradaaalldddddadcdddlddrdlcrrdacadlrd', '8,0 9,0 8,1 8,2'],
  [2, '#....#..##. ...###.#.#. #..#....#.. #..#.#..... #...#.#.#..', 'dacrrrddddccdrdrcddaddrcddrrlcrrcladldcd', '9,2 9,3 9,4 10,4'],
  [2, '.##........ ##.#..###.. .......#... ..#....#.## ....#.#...#', 'arrcarddrcllddlrradclrccdraradcdcrdddcrd', '8,4 9,4 9,5 9,6'],
  [3, '.###..#..#. ..#..#.##.. ..#........ #.......#.. #...##.....', 'addcdldlacclldrldldlcdldcldccdadclarccrd', '6,1 5,2 6,2 7,2'],
  [3, '......##### #..#...##.# #....##.... ...#.#....# ..###..#.#.', 'dacdrdardldlddldadldrdrcdlarccdcddlcddrc', '6,3 5,4 6,4 6,5'],
  [4, '....#.#.#.# #......###. #...##..... ..#..##..## #......###.', 'dcdrcrrdcdlarcrrrrrlcrcdldrrdadcdlrrrdcr', '9,5 10,5 9,6 10,6'],
  [4, '..#...#.... #.#...#.... ..##....... .......###. ....#...##.', 'crrrddraddrddarrcldcrdddlrrrrdrrddccalrr', '9,5 10,5 9,6 10,6'],
  [5, '.##....#.#. .##.......# #......#... #..#..##..# ....#.##...', 'cldlcdaclrcdcccdrdadaalllllclrdccccalral', '1,3 1,4 2,4 2,5'],
  [5, '...#....... ...##.#..#. ##.#.#..### ........#.. ###.#...##.', 'cdllrldcaldddllldlcllcdcllddardlddrdllrr', '4,5 5,5 3,6 4,6'],
  [6, '#.......... .........#. #......#... ........##. ..####.....', 'arrdddcdrldarrrllcaaddaddccldrccdcardrca', '5,0 6,0 6,1 7,1'],
] as const

const LINE = 0

function cellsOf(piece: Piece) {
  const cells = []
  for (let row = 0; row < 14; row++) {
    for (let column = 0; column < 12; column++) {
      if (piece.bitsIn(row) & (1 << column)) cells.push(`${column},${row}`)
    }
  }
  return cells.join(' ')
}

function ticksUntil(game: Game, done: () => boolean) {
  let ticks = 0
  for (; !done() && ticks < 1000; ticks++) game.tick()
  return ticks
}

function pressing(...actions: Action[]) {
  const inputs = new Inputs()
  for (const action of actions) inputs.addAction(action, 0, 0)
  return inputs
}

describe('Tetris pieces', () => {
  it.each(CASES)(
    'end where the sketch puts them: shape %i over %s',
    (shape, rows, moves, cells) => {
      const well = new Well(11, 11)
      rows.split(' ').forEach((line, row) => {
        for (let column = 0; column < 11; column++)
          if (line[column] === '#') well.put(column, row, 0)
      })
      const piece = new Piece(well)
      piece.spawn(shape)
      for (const move of moves) {
        if (move === 'd') piece.move(0, -1)
        else if ('lr'.includes(move)) piece.move(move === 'l' ? -1 : 1, 0)
        else piece.rotate(move === 'c' ? 1 : -1)
      }
      expect(cellsOf(piece)).toBe(cells)
    },
  )
})

describe('Tetris timing, in ticks of 10 ms', () => {
  it('falls every 250 ms, and locks 800 ms after the last fall', () => {
    const game = new Game(11, 11, 1)
    expect(ticksUntil(game, () => game.piece.row === 8)).toBe(50)
    while (game.act(Action.Down));
    expect(ticksUntil(game, () => game.well.stackHeight() > 0)).toBe(80)
  })

  it('flashes a full line for 600 ms and removes it, however high it is', () => {
    const game = new Game(4, 60, 1)
    game.well.put(0, 39, 0)
    game.piece.spawn(LINE)
    game.act(Action.Drop)
    expect(ticksUntil(game, () => game.phase === Phase.Flashing)).toBe(60)
    expect(game.well.stackHeight()).toBe(41)
    expect(ticksUntil(game, () => game.phase === Phase.Falling)).toBe(60)
    expect(game.well.stackHeight()).toBe(40)
  })

  it('draws the curtain for 3 s, then starts an empty game', () => {
    const game = new Game(11, 11, 1)
    while (game.phase !== Phase.GameOver) game.tick()
    expect(ticksUntil(game, () => game.phase === Phase.Falling)).toBe(300)
    expect(game.well.stackHeight()).toBe(0)
  })
})

describe('playing Tetris', () => {
  it('takes every action of one tick, and keeps those after a drop for the next piece', () => {
    const game = new Game(11, 11, 1)
    const joystick = new Joystick(game)
    joystick.tick(
      pressing(Action.Left, Action.Left, Action.TurnClockwise, Action.Drop, Action.Right),
    )
    expect([game.piece.column, game.piece.turn, game.phase]).toEqual([3, 1, Phase.Dropped])
    ticksUntil(game, () => game.phase === Phase.Falling)
    joystick.tick(pressing())
    expect(game.piece.column).toBe(6)
  })

  it('repeats a move while tilted, and ignores a slight lean', () => {
    const game = new Game(11, 11, 1)
    const joystick = new Joystick(game)
    const inputs = new Inputs()
    inputs.setTilt(GRAVITY / 8, GRAVITY, 0)
    expect(joystick.tick(inputs)).toBe(false)
    inputs.setTilt(-GRAVITY / 2, GRAVITY, 0)
    for (let tick = 0; tick < 40; tick++) joystick.tick(inputs)
    expect(game.piece.column).toBe(2)
  })

  it.each([
    [11, 11],
    [5, 18],
    [16, 11],
  ])('clears lines by itself in a well of %i by %i', (columns, rows) => {
    const game = new Game(columns, rows, 1)
    const autopilot = new Autopilot(game)
    const begun = [0, 0, 0, 0]
    for (let tick = 0; tick < 30_000; tick++) {
      if (game.phase === Phase.Falling) autopilot.tick()
      else autopilot.forget()
      game.tick()
      if (game.elapsed === 0) begun[game.phase]++
    }
    expect(begun[Phase.Flashing]).toBeGreaterThan(25)
    expect(begun[Phase.GameOver]).toBeLessThanOrEqual(1)
  })

  it('leaves the game to a person, and takes it back once they have stopped', () => {
    const board = rig(tetris, 'tetris-board', { idleSeconds: 10 })
    const isStack = (color: number) => blue(color) > green(color)
    const stackedAtSides = () =>
      board.picture().filter((color, cell) => Math.abs((cell % 11) - 5) > 2 && isStack(color))
        .length
    board.inputs.addAction(Action.Down, 0, 0)
    board.run(990)
    expect(stackedAtSides()).toBe(0)
    board.run(600)
    expect(stackedAtSides()).toBeGreaterThan(0)
  })

  it("shows the sketch's colours once gamma is applied", () => {
    const colors = [...new Set(rig(tetris, 'tetris-board').run(400).picture())]
    const mixes = colors.map((color) =>
      [red, green, blue].map((channel) => Math.round((channel(color) / 255) ** 2.6 * 30)).join(),
    )
    expect(mixes.sort()).toEqual(['10,20,5', '15,5,20', '2,0,0'])
  })
})

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import * as ttt from "tictactoe";
import {
  Game,
  Level,
  mnk,
  Notation,
  Outcome,
  Position,
  referee,
  Tactic,
  TicTacToe,
  Value,
} from "tictactoe";

import { native, project, samplePath } from "./support.mjs";

const refuses = (call, reason) =>
  assert.throws(call, (error) => error instanceof Error && error.reason === reason);

test("every position has the native library's answers", () => {
  const values = ["loss", "draw", "win"];
  const named = ({ value, plies }) => ({ value: values[value], plies });
  const lines = native("ttt-analyze", ["--all", "--json"]).trim().split("\n");
  assert.equal(lines.length, 10_956);
  const sentences = [];
  for (const expected of lines.map((line) => JSON.parse(line))) {
    const position = Position.parse(expected.position);
    const tactics = (cell) =>
      Object.keys(Tactic)
        .filter((name) => position.tactics(cell) & Tactic[name])
        .map((name) => name.toLowerCase());
    assert.deepEqual(
      {
        position: String(Position.fromBoard(position.board, position.toMove)),
        result: ["unfinished", "player1", "player2", "draw"][position.outcome],
        ...named(position.evaluate()),
        best: position.bestMoves,
        moves: position.legalMoves.map((cell) => ({
          cell,
          ...named(position.evaluate(cell)),
          tactics: tactics(cell),
        })),
        winning_cells: position.winningCells,
        canonical: String(position.canonical()),
      },
      expected,
    );
    sentences.push(...position.legalMoves.map((cell) => position.explain(cell)));
  }
  assert.ok(
    sentences.join() ===
      native("ttt-analyze", ["--all"])
        .match(/^[XO] at .*/gm)
        .join(),
  );
});

test("the numbers and the version are the headers'", () => {
  const header = readFileSync(`${project}/include/tictactoe/constants.h`, "utf8");
  for (const group of ["Outcome", "Value", "Level", "Notation", "Symmetry", "Tactic"]) {
    const pinned = [
      ...header.matchAll(new RegExp(`#define TTT_${group.toUpperCase()}_(\\w+) (\\d+)`, "g")),
    ];
    assert.deepEqual(
      Object.entries(ttt[group]).map(([name, number]) => [name.toUpperCase(), number]),
      pinned.map(([, name, number]) => [name.replaceAll("_", ""), Number(number)]),
    );
  }
  assert.equal(native("ttt-analyze", ["--version"]), `ttt-analyze ${ttt.version}\n`);
});

test("positions and cells", () => {
  assert.deepEqual(new Position().playouts(1000, 1), {
    playerOneWins: 576,
    playerTwoWins: 293,
    draws: 131,
  });
  assert.equal(
    [0, 1, 2, 3].map((seed) => new Position().chooseMove(Level.Random, seed)).join(""),
    "7682",
  );
  assert.deepEqual(new Position().candidateMoves(Level.Perfect), [0, 2, 6, 8]);
  assert.deepEqual(Position.parse("XO./OX./X.. O").hintMoves, [2, 8]);
  assert.equal(Position.parse("XX./OO./...").play(2).winner, 1);
  assert.equal(
    JSON.stringify(new Position().play(0).transformed(ttt.Symmetry.Rotate90)),
    '"..X/.../... O"',
  );
  assert.match(Position.start(2).draw(Notation.Index), /^ 0 \| 1 \| 2\n/);
  assert.deepEqual(
    [
      ttt.parseCell("1B", Notation.DigitLetter),
      ttt.cellName(4, Notation.LetterDigit),
      ttt.transformCell(0, 1),
    ],
    [1, "B1", 2],
  );
});

test("games stand apart, though they share a C object", () => {
  const [game, other] = [new Game(2), new Game(Position.parse("X../.../..."))];
  for (const cell of [6, 7, 8]) {
    game.play(cell);
    other.play(cell - 5);
  }
  refuses(() => game.play(0, 2), "out_of_turn");
  refuses(() => Game.load(".../.../... X 4 4"), "occupied");
  assert.deepEqual(game.mistakes()[1], {
    move: 3,
    player: 2,
    cell: 8,
    before: Value.Win,
    after: Value.Draw,
    best: [0, 3, 4],
  });
  other.undo();
  assert.deepEqual(
    [JSON.stringify(game), other.save()],
    ['{"start":".../.../... O","moves":[6,7,8]}', "X../.../... O 1 2"],
  );
  game.reset();
  refuses(() => game.undo(), "nothing_to_undo");
  assert.deepEqual(
    Game.load(readFileSync(`${project}/tests/compatibility/1.0/saved-game.txt`, "utf8")).moves,
    [4, 0, 8],
  );
});

test("the classic class", () => {
  const board = new TicTacToe("a", "b");
  assert.deepEqual(
    ["1A", "2B", "2B", "3C"].map((location) => board.takeTurn(2, location)),
    [true, true, false, true],
  );
  assert.deepEqual(
    [board.didPlayerWin(2), board.isBoardFilled(), board.isLocationPlayable("1B")],
    [true, false, true],
  );
  assert.deepEqual(
    [board.getLocation("2B"), board.winningCells, board.marks],
    ["b", [0, 4, 8], ["a", "b"]],
  );
  assert.deepEqual(
    [TicTacToe.rowIndexFromLocation("3A"), TicTacToe.columnIndexFromLocation("3A")],
    [2, 0],
  );
  assert.match(String(board), /1 {2}b \|/);
  refuses(() => board.checkLocation("2B"), "occupied");
  refuses(() => board.toPosition(1), "mark_counts");
  for (const mark of ["", "ab", "O", "\u0158"])
    assert.throws(() => new TicTacToe(mark), /visible ASCII/);
});

test("bigger boards", () => {
  const game = new mnk.Game(2, 4, 2, { misere: true, first: 2 });
  for (const name of ["A0", "A3", "B1"]) game.play(game.parseCell(name));
  assert.deepEqual(new mnk.Game(19, 19, 5).rules, {
    rows: 19,
    columns: 19,
    line: 5,
    misere: false,
  });
  assert.deepEqual(
    [game.board, game.outcome, game.winningCells],
    [
      [
        [2, 0, 0, 1],
        [0, 2, 0, 0],
      ],
      Outcome.PlayerOne,
      [0, 5],
    ],
  );
  assert.deepEqual(
    [game.save(), game.solve()],
    ["2x4 2 misere O A0 A3 B1", { value: Value.Win, move: null }],
  );
  game.undo();
  assert.deepEqual([game.moves, game.legalMoves.length, game.toMove], [[0, 3], 6, 2]);
  assert.equal(String(new mnk.Game(19, 19, 5)).split("\n").length, 39);

  const open = new mnk.Game(5, 5, 4);
  assert.match(
    native("ttt-mnk", ["--solve", "5x5", "4"]),
    new RegExp(`a draw for X, who can play ${open.cellName(open.solve().move)} `),
  );
  refuses(() => open.solve(10), "unsolved");
  assert.equal(mnk.Game.load("9x9 3 normal X A0 I8 A1 I7").chooseMove(Level.Perfect), 2);
});

test("a bigger board can be set, searched and played out", () => {
  const game = new mnk.Game(1, 5, 3);
  game.setBoard([[1, 1, 0, 0, 2]], 2);
  assert.deepEqual(
    [game.save(), game.searchMove(0), game.searchMove(1000, 1)],
    ["1x5 3 normal X A0 A4 A1", 2, 2],
  );
  refuses(() => game.setBoard([[1, 1, 0, 0, 0]]), "mark_counts");
  assert.throws(() => game.setBoard([[1], [1], [0], [0], [2]]), /1 rows of 5/);
  game.play(3);
  assert.deepEqual(game.playouts(10), { playerOneWins: 10, playerTwoWins: 0, draws: 0 });
  // This search goes hundreds of moves deep, which the module's stack must hold.
  refuses(() => new mnk.Game(19, 19, 9, { misere: true }).solve(5000), "unsolved");
});

test("no number is truncated, and no text is cut short", () => {
  for (const bad of [1.5, NaN, Infinity, 2 ** 32 + 1, -(2 ** 32) + 1, 1e300, "1", null, 1n]) {
    refuses(() => new Position(bad), "bad_position");
    refuses(() => new Position().play(bad), "bad_cell");
    refuses(() => new Position().evaluate(bad), "bad_cell");
    refuses(() => new Position().chooseMove(bad), "bad_level");
    refuses(() => new Position().chooseMove(Level.Easy, bad), "out_of_range");
    refuses(
      () =>
        Position.fromBoard([
          [bad, 0, 0],
          [0, 0, 0],
          [0, 0, 0],
        ]),
      "bad_player",
    );
    refuses(() => new Game(bad), "bad_player");
    refuses(() => new Game().play(bad), "bad_cell");
    refuses(() => new Game().play(0, bad), "bad_player");
    refuses(() => new mnk.Game(bad), "bad_rules");
    refuses(() => new mnk.Game().play(bad), "bad_cell");
    assert.equal(new TicTacToe().takeTurn(bad, "1A"), false);
  }
  for (const bad of [0.5, NaN, -1, 2 ** 53]) {
    refuses(() => new Position().playouts(bad), "out_of_range");
    refuses(() => new mnk.Game().solve(bad), "out_of_range");
  }
  refuses(() => Position.parse(".........\0junk"), "bad_position_text");
  refuses(() => Game.load("........." + " ".repeat(1e6) + "junk"), "text_too_long");
  assert.throws(() => Game.load(undefined), TypeError);
});

test("the referee finds what the runner does", () => {
  const bytes = Buffer.concat([
    Buffer.from("Title\n0\n"),
    ...Array(200).fill(readFileSync(samplePath)),
  ]);
  const found = [...referee(bytes)];
  const boards = found
    .filter(({ kind }) => kind === "game")
    .map(({ game }) => JSON.stringify(game.position.board) + "\n");
  assert.equal(boards.join(""), native("ttt-file-runner", ["-q", "-o", "-", "-"], bytes));
  assert.deepEqual(
    found.slice(0, 3).map(({ kind }) => kind),
    ["refusal", "notice", "text"],
  );
  assert.deepEqual([found[3].line, found[3].player, found[3].reason], [17, 2, "game_over"]);
  assert.equal([...referee("Ｐ１：Ｂ１")][0].game.save(), ".../.../... X 4");
  refuses(() => [...referee(new Uint8Array([0x89, 0x50, 0x4e, 0x47]).buffer)], "not_a_transcript");
});

test("a million games take no more memory than a thousand", () => {
  // WebAssembly's memory counts as external. No finaliser can run within this loop.
  const play = (games) => {
    for (let count = 0; count < games; ++count) {
      new Game().play(count % 9);
      if (count % 10 > 0) continue;
      new mnk.Game(15, 15, 5).play(count % 225);
      new TicTacToe().takeTurn(1, "1A");
      if (count % 100 === 0) assert.equal([...referee("P1: A0")].length, 1);
    }
    return process.memoryUsage().external;
  };
  const before = play(1000);
  assert.ok(play(1_000_000) - before < 8_000_000);
});

test("the manual's examples have their types, and print what it says", () => {
  const manual = readFileSync("node_modules/tictactoe/README.md", "utf8");
  const blocks = [...manual.matchAll(/^```js\n((?:(?!```).)*)```\n\n```text\n(.*?)^```/gms)];
  assert.ok(blocks.length > 0);
  for (const [, code, output] of blocks) {
    writeFileSync(
      "example.ts",
      code +
        '// @ts-expect-error: a cell is a number.\nexport type Bad = import("tictactoe").Mistake["cell"]["length"];',
    );
    execFileSync(
      "node",
      ["node_modules/typescript/bin/tsc", "--strict", "--module", "nodenext", "example.ts"],
      { stdio: "inherit" },
    );
    assert.equal(execFileSync("node", ["example.js"], { encoding: "utf8" }), output);
  }
});

test("only 3x3 needs no line", () => {
  for (let rows = 1; rows <= 19; ++rows) {
    for (let columns = 1; columns <= 19; ++columns) {
      const start = () => new mnk.Game(rows, columns);
      if (rows === 3 && columns === 3) assert.equal(start().rules.line, 3);
      else assert.throws(start, /give the length of a winning line/);
    }
  }
});

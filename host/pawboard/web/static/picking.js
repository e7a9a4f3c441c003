// Choosing a move a square at a time. Each move is a path of cells; the page knows nothing else about it.

const startsWith = (path, start) => start.every((cell, at) => path[at] === cell);

export class Picking {
  constructor(moves) {
    this.moves = moves;
    this.path = [];
  }

  // The moves that go on from the path so far.
  get open() {
    return this.moves.filter(({ path }) => path.length > this.path.length && startsWith(path, this.path));
  }

  // The move that stops here, if that is one.
  get whole() {
    return this.moves.find(({ path }) => path.length === this.path.length && startsWith(path, this.path));
  }

  get marks() {
    const next = this.open.map(({ path }) => path[this.path.length]);
    const placing = this.open.filter(({ path }) => path.length === 1).map(({ path }) => path[0]);
    if (!this.path.length) return { movable: next.filter((cell) => !placing.includes(cell)), target: placing };
    const further = this.open.map(({ path }) => path.at(-1)).filter((cell) => !next.includes(cell));
    return { chosen: this.path.slice(-1), target: next, further: further.filter((cell) => this.endingOn(cell)) };
  }

  endingOn(cell) {
    const found = this.open.filter(({ path }) => path.at(-1) === cell);
    return found.length === 1 && this.path.length ? found[0] : null;
  }

  canStart(cell) {
    return this.moves.some(({ path }) => path.length > 1 && path[0] === cell);
  }

  back() {
    return this.path.pop() !== undefined;
  }

  // Returns the move once it is whole, true if the cell was taken into the path, and false if it cannot be.
  press(cell) {
    if (this.open.some(({ path }) => path[this.path.length] === cell)) this.path.push(cell);
    else if (cell === this.path.at(-1)) return this.whole ?? this.back();
    else if (this.endingOn(cell)) return this.endingOn(cell);
    else if (this.path.length === 1 && this.canStart(cell)) this.path = [cell];
    else return false;
    return this.open.length ? true : this.whole;
  }
}

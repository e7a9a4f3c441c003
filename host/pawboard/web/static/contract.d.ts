// Written by `python3 start.py types` from api/contract.py, which explains each field.

export type Tags = Record<string, string>;
export type Path = Array<number>;
export type Place = [number, number, number, number];
export type Lesson = [string, string];
export type Role = "play" | "watch" | "guest" | "unseated" | "seat1" | "seat2" | "seat3" | "seat4" | "seat5" | "seat6";
export type Way = "screen" | "tablet" | "beside" | "dice";
export type Effect = Walk | Score | Alarm | Banner;
export type Field = SwitchField | NumberField | FlagField | TextField | FileField;
export type Order = PlainOrder | TagsOrder | ContinueOrder | ActOrder | NumberOrder | PressOrder | CarryOrder | TouchOrder | ButtonOrder | TurnOrder | WhyOrder | CallsOrder | RealOrder | WayOrder | RollOrder | PositionOrder | AnswerOrder | PostOrder | LinksOrder | ShineOrder | MapOrder | BoardJob;

export interface ActOrder {
  do: "act";
  action: string;
}

export interface Alarm {
  kind: "alarm";
  cell: number;
}

export interface AnswerOrder {
  do: "answer";
  number: number;
  accepts: boolean;
}

export interface AnyField {
  tag: string;
  label: string;
}

export interface Banner {
  kind: "banner";
  words: string;
  pictures: Array<string>;
  manner: "news" | "mischief" | "card";
}

export interface BoardGame {
  title: string;
  tags: Record<string, string>;
  most_players: number;
}

export interface BoardJob {
  do: "install" | "settings" | "doctor";
  force?: boolean;
  changes?: Record<string, string>;
}

export interface BoardSettings {
  settings: Array<[string, string, Array<string>]>;
  problems: Array<string>;
}

export interface BuildPlan {
  kind: "paper" | "spots" | "lights" | "dome";
  whole: [number, number, number, number];
  spot: [number, number, number, number] | null;
  popper: [number, number, number, number];
  knob: [number, number, number, number] | null;
  display: [number, number, number, number] | null;
  dome: Array<[number, number, number, number]>;
  keys: Array<[string, [number, number, number, number]]>;
  controls: string;
}

export interface ButtonOrder {
  do: "button";
  button: "popper" | "knob";
  down: boolean;
}

export interface CallsOrder {
  do: "calls";
  before: number;
}

export interface CarryOrder {
  do: "carry";
  piece: number;
  cell: number;
}

export interface ContinueOrder {
  do: "continue";
  game: string;
  count: number;
}

export interface Envelope {
  id: number;
  stamp: string;
}

export interface Errand {
  sprite: string;
  start: number | null;
  end: number | null;
  words: string;
}

export interface Fair {
  steps: Array<number>;
  words: string;
}

export interface FileField {
  tag: string;
  label: string;
  kind: string;
  file: string;
  name: string;
  tags: Array<string>;
}

export interface FlagField {
  tag: string;
  label: string;
  kind: "flag";
  value: string;
  alone: boolean;
  excludes: Array<string>;
}

export interface Floor {
  key: number;
  ground: string;
  lines: string;
  is_grid: boolean;
  places: Array<[number, number]>;
  square: number;
}

export interface Found {
  at: number;
  is_luck: boolean;
  is_deciding: boolean;
  words: string;
  played: Array<number>;
  better: Array<number>;
}

export interface Frame {
  art: string;
  words: Record<number, string>;
}

export interface GameList {
  games: Array<ListedGame>;
  next: number | null;
  total: number;
  removed: number;
  problems: Array<string>;
}

export interface HeadStarts {
  tag: string;
  steps: Array<string>;
}

export interface Hello {
  role: "play" | "watch" | "guest" | "unseated" | "seat1" | "seat2" | "seat3" | "seat4" | "seat5" | "seat6";
  seat: number;
  games: Array<Offer>;
  files: Record<string, Record<string, string>>;
  tunes: Record<string, Array<number>>;
  sensors: boolean;
  has_lights: boolean;
  build: BuildPlan | null;
  motions: Record<number, [number, Array<number>]>;
  palettes: Record<string, Palette>;
  die_faces: Array<string>;
  page_for_links: string;
}

export interface History {
  look: Look;
  suffix: string;
  count: number;
  names: Array<string>;
  paints: Array<string>;
  leads: Array<Array<number>>;
  dice: Array<[string, number, number]>;
  faces: Array<string>;
  is_practice: boolean;
  is_open: boolean;
}

export interface Imported {
  said: string;
  problems: Array<string>;
  last: string;
}

export interface Invitation {
  name: string;
  role: "play" | "watch" | "guest" | "unseated" | "seat1" | "seat2" | "seat3" | "seat4" | "seat5" | "seat6";
  owner: string;
  link: string;
  code: string;
}

export interface LinksOrder {
  do: "links";
  withdraw?: string;
}

export interface ListedGame {
  id: string;
  game: string;
  title: string;
  date: string;
  time: string;
  event: string;
  round: string;
  players: Array<string>;
  actions: number;
  outcome: string;
  kind: "family" | "practice" | "elsewhere";
  stands: boolean;
  remarks: Array<string>;
}

export interface LiveGame {
  name: string;
  title: string;
  count: number;
  over: boolean;
  pieces: Array<PlacedPiece>;
  alarms: Array<number>;
  labels: Array<string>;
  seats: Array<Seat>;
  dice: Array<[sprite: string, spent: boolean, lost: boolean]>;
  rolls: number;
  tags: Record<string, string>;
  standing: string;
  calls: Array<string>;
  steps: Array<Step>;
  arrows: Array<Array<number>>;
  lessons: Array<[string, string]>;
  from_board: BoardGame | null;
  errands: Array<Errand>;
  errands_before: Array<Errand>;
  inset: boolean;
  choices: Array<[string, string]>;
  pictures: Record<string, string>;
  pointers: Array<Array<Array<number>>>;
  subjects: Array<string>;
  moves: Array<Move>;
  follow_up: string;
  coach: Record<string, string>;
  hint: string;
  marks: Record<string, Array<number>>;
  disturbed: boolean;
  swapped: boolean;
}

export interface Look {
  key: number;
  ground: string;
  lines: string;
  is_grid: boolean;
  places: Array<[number, number]>;
  square: number;
  title: string;
  sprites: Record<string, string>;
  paints: Array<string>;
  frame: Frame;
  rules: Array<[string, Array<string>]>;
}

export interface LookBack {
  done: number;
  is_over: boolean;
  found: Array<Found>;
  verdict: string;
}

export interface MapOrder {
  do: "map";
  colours: string;
  squares: Array<number>;
  dome: Array<number>;
  tags?: Record<string, string>;
}

export interface Moment {
  name: string;
  title: string;
  count: number;
  over: boolean;
  pieces: Array<PlacedPiece>;
  alarms: Array<number>;
  labels: Array<string>;
  seats: Array<Seat>;
  dice: Array<[sprite: string, spent: boolean, lost: boolean]>;
  rolls: number;
  lights: Array<[string, string]>;
  inset: boolean;
  arrows: Array<Array<number>>;
  call: string;
  comments: Array<string>;
  standing: string;
}

export interface Move {
  path: Array<number>;
  action: string;
  words: string;
  takes: Array<number>;
}

export interface News {
  hello?: Hello;
  state?: State;
  look?: Look | null;
}

export interface NumberField {
  tag: string;
  label: string;
  kind: "number" | "seats";
  low: number;
  high: number;
  default: number;
  suggested: number;
  goes_with: string;
}

export interface NumberOrder {
  do: "key" | "resign";
  number: number;
}

export interface Offer {
  name: string;
  title: string;
  blurb: string;
  help: Array<string>;
  form: Array<SwitchField | NumberField | FlagField | TextField | FileField>;
  seats: Array<string>;
  seats_by_palette: Record<string, Array<string>>;
  has_dice: boolean;
  set_up: SetUp | null;
  head_start: HeadStarts | null;
  seat_sprites: Array<string>;
  emblem: string;
  floor: Floor;
  frame: Frame;
  squares: Array<number>;
  needs_real_pieces: boolean;
  needs_a_board: boolean;
}

export interface OpenedLink {
  id: string;
  is_stored: boolean;
}

export interface OwnBoard {
  title: string;
  tags: Record<string, string>;
  most_players: number;
  id: string;
  is_shipped: boolean;
}

export interface OwnBoards {
  boards: Array<OwnBoard>;
  problems: Array<string>;
}

export interface Palette {
  inks: Array<string>;
  key: Array<[colour: string, look: string, means: string, is_faint: boolean]>;
  fish_dice: Array<string>;
}

export interface Paper {
  floor: string;
  pieces: Array<string>;
}

export interface Person {
  name: string;
  usual: Record<string, Usual>;
}

export interface Placed {
  pieces: Record<number, string>;
  seat: number;
}

export interface PlacedPiece {
  sprite: string;
  family: string;
  cell: number;
  x: number;
  y: number;
  size: number;
}

export interface PlainOrder {
  do: "pop" | "undo" | "hint" | "draw" | "tidy" | "kept";
}

export interface Position {
  name: string;
  title: string;
  count: number;
  over: boolean;
  pieces: Array<PlacedPiece>;
  alarms: Array<number>;
  labels: Array<string>;
  seats: Array<Seat>;
  dice: Array<[sprite: string, spent: boolean, lost: boolean]>;
  rolls: number;
}

export interface PositionOrder {
  do: "position";
  game: string;
  pieces: Record<string, string>;
  seat: number;
}

export interface PostOrder {
  do: "post";
  record: string;
  may_replace?: boolean;
}

export interface Posted {
  words: string;
  calls: Array<string>;
  asks: boolean;
}

export interface PressOrder {
  do: "press";
  press: "tap" | "hold" | "previous" | "next" | "back" | "menu";
}

export interface Race {
  names: Array<string>;
  wins: Array<Array<number>>;
  dates: Array<string>;
}

export interface RealOrder {
  do: "real";
  what: "dice" | "pieces";
  on: boolean;
}

export interface Reply {
  reply: number | null;
  error: string | null;
  is_stale: boolean;
  value: unknown;
}

export interface RollOrder {
  do: "roll";
  count: 1 | 2 | 3;
  faces: 2 | 6;
}

export interface Row {
  id: string;
  game: string;
  title: string;
  date: string;
  time: string;
  event: string;
  round: string;
  players: Array<string>;
  actions: number;
  outcome: string;
  kind: "family" | "practice" | "elsewhere";
  stands: boolean;
}

export interface Score {
  kind: "score";
  cell: number;
  seat: number;
  amount: number;
}

export interface Seat {
  rank?: number;
  sum?: Array<[string, number]>;
  sum_sprites?: Array<string>;
  pile?: [string, number];
  badges?: Array<string>;
  sprite: string;
  facts: Array<string>;
  name: string;
  level: string;
  side: "bottom" | "left" | "top" | "right";
  turn: boolean;
  won: boolean;
}

export interface SeatExtras {
  rank?: number;
  sum?: Array<[string, number]>;
  sum_sprites?: Array<string>;
  pile?: [string, number];
  badges?: Array<string>;
}

export interface SeatRequest {
  number: number;
  seat: number;
  words: string;
  is_declined: boolean;
}

export interface SetUp {
  kinds: Array<[string, string, string]>;
  squares: Record<number, string>;
  start: Record<number, string>;
}

export interface ShineOrder {
  do: "shine";
  bytes: Array<number>;
}

export interface Standings {
  headline: string;
  tables: Array<StandingsTable>;
  leads: Array<string>;
  race: Race;
  names: Array<string>;
  merged: Array<[string, string]>;
}

export interface StandingsTable {
  title: string;
  rows: Array<[string, Array<number>]>;
}

export interface State {
  stage: string;
  due: string;
  note: string;
  prompt: string;
  label: string;
  scores: string;
  menu_game: string;
  real_dice: boolean;
  real_pieces: boolean;
  requests: Array<SeatRequest>;
  here: Array<"play" | "watch" | "guest" | "unseated" | "seat1" | "seat2" | "seat3" | "seat4" | "seat5" | "seat6">;
  away: Array<"play" | "watch" | "guest" | "unseated" | "seat1" | "seat2" | "seat3" | "seat4" | "seat5" | "seat6">;
  ready: boolean;
  trouble: string;
  set_aside: Array<string>;
  stamp: string;
  palette: string;
  codes: Array<number>;
  ring: Array<number>;
  is_shaped: boolean;
  unlit: Array<number>;
  lights_are_pieces: boolean;
  lights: Array<[string, string]>;
  display: Array<string>;
  pixels: string;
  tune: [number, string];
  saved_as: string;
  game: LiveGame | null;
}

export interface Step {
  call: string;
  effects: Array<Walk | Score | Alarm | Banner>;
  lessons: Array<[string, string]>;
  errands: Array<Errand>;
  by_chance: boolean;
  by_computer: boolean;
  rolled_itself: boolean;
  position: Position;
  turn: number;
}

export interface SwitchField {
  tag: string;
  label: string;
  kind: "switch";
  default: boolean;
}

export interface TagsOrder {
  do: "new" | "seat" | "paper" | "placed" | "try" | "send" | "forget";
  tags: Record<string, string>;
}

export interface TextField {
  tag: string;
  label: string;
  kind: "text";
  example: string;
}

export interface Told {
  name: string;
  title: string;
  count: number;
  over: boolean;
  pieces: Array<PlacedPiece>;
  alarms: Array<number>;
  labels: Array<string>;
  seats: Array<Seat>;
  dice: Array<[sprite: string, spent: boolean, lost: boolean]>;
  rolls: number;
  tags: Record<string, string>;
  standing: string;
  calls: Array<string>;
  steps: Array<Step>;
  arrows: Array<Array<number>>;
  lessons: Array<[string, string]>;
}

export interface TouchOrder {
  do: "touch";
  x: number;
  y: number;
}

export interface TurnOrder {
  do: "turn";
  clicks: number;
}

export interface Usual {
  seat: number;
  head_start: number;
  coach: boolean;
}

export interface Values {
  why: Why;
  kept: Array<string>;
  calls: Array<string>;
  roll: Array<number>;
  paper: Paper;
  placed: Placed;
  position: Record<string, string>;
  post: Posted;
  links: Array<Invitation>;
  install: string;
  settings: BoardSettings;
  doctor: Array<[boolean, string]>;
}

export interface Verdict {
  is_over: boolean;
  done: number;
  findings: Array<string>;
  refusal: string;
  square: number | null;
}

export interface Walk {
  kind: "walk";
  family: string;
  path: Array<number>;
  takes: Array<number>;
}

export interface WayOrder {
  do: "way";
  way: "screen" | "tablet" | "beside" | "dice";
  is_chosen: boolean;
}

export interface Why {
  words: string;
  cells: Array<number>;
}

export interface WhyOrder {
  do: "why";
  path: Array<number>;
  cell: number;
}

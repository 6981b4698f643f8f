// Written by scripts/browser_types.py, from the OpenAPI document. Do not edit.

export type Routes = {
  "GET bots": { answer: Bots };
  "GET rules": { query?: { rules?: string }; answer: RulesInfo };
  "GET lesson": { answer: Lesson };
  "GET server": { answer: ServerInfo };
  "POST reach": { body: ChangeReach; answer: ReachInfo };
  "POST qr": { body: QrText; answer: QrCode };
  "GET health": { answer: Health };
  "GET tables/{id}/events": { id: string; query?: { after?: number }; answer: Log };
  "GET tables/{id}/record": { id: string; query?: { game?: number | null; shared?: boolean }; answer: string };
  "GET tables/{id}/replay": { id: string; query?: { game?: number | null; shared?: boolean }; answer: Replay };
  "GET tables/{id}/story": { id: string; query?: { game?: number | null }; answer: Story };
  "POST replays": { body?: OpenRecord; answer: Replay };
  "POST summaries": { body: AskSummaries; answer: Summaries };
  "GET tables/{id}/hint": { id: string; query?: { move?: string | null }; answer: Hint };
  "POST tables/{id}/check": { id: string; body: CheckMove; answer: Verdict };
  "GET tables/{id}/odds": { id: string; query?: { danger?: boolean }; answer: Odds };
  "GET tables/{id}/review": { id: string; query?: { game?: number | null; shared?: boolean }; answer: Review };
  "POST reviews": { body?: OpenRecord; answer: Review };
  "POST analysis": { body: Analyse; answer: Analysis };
  "POST following": { body: Follow; answer: Followed };
  "POST progress": { body: AskProgress; answer: Progress };
  "GET puzzles": { answer: Puzzles };
  "POST kept/device": { body: KeepDevice; answer: KeptDevice };
  "DELETE kept/seats": { query?: { tables?: string }; answer: string };
  "GET players": { answer: Profiles };
  "POST players": { body?: PlayerForm; answer: Profile };
  "GET players/tables": { query?: { table?: string | null }; answer: OwnTables };
  "POST players/tables": { body: OldSeat; answer: Ticket };
  "DELETE players/tables/{table}": { table: string; answer: string };
  "PATCH players/{player}": { player: string; body?: PlayerForm; answer: Profile };
  "DELETE players/{player}": { player: string; answer: string };
  "POST players/{player}/merge": { player: string; body: Merge; answer: Profile };
  "POST players/{player}/links": { player: string; answer: PlayerLink };
  "POST players/{player}/devices": { player: string; body: UseLink; answer: Profile };
  "GET players/{player}/devices": { player: string; answer: Devices };
  "DELETE players/{player}/devices/{which}": { player: string; which: string; answer: string };
  "GET players/{player}/league": { player: string; answer: Standings };
  "POST players/results": { body: CardboardResult; answer: string };
  "GET notifications": { answer: Notifications };
  "PUT notifications": { body: Subscription; answer: string };
  "DELETE notifications": { answer: string };
  "POST tables": { body: NewTable; answer: Ticket };
  "GET tables/{id}": { id: string; query?: { after?: number | null }; answer: TableView };
  "PATCH tables/{id}": { id: string; body: TableSettings; answer: TableView };
  "DELETE tables/{id}": { id: string; answer: string };
  "POST tables/{id}/moves": { id: string; body: Play; answer: TableView };
  "POST parts": { body: AskParts; answer: Parts };
  "POST tables/{id}/takeback": { id: string; body?: AskTakeBack; answer: TableView };
  "GET tables/{id}/takeback": { id: string; answer: PastTurns };
  "POST tables/{id}/takeback/answer": { id: string; body: AnswerRequest; answer: TableView };
  "POST tables/{id}/give-up": { id: string; body: GiveUp; answer: TableView };
  "POST tables/{id}/stop": { id: string; body: AskToStop; answer: TableView };
  "POST tables/{id}/stop/answer": { id: string; body: AnswerRequest; answer: TableView };
  "POST tables/{id}/rematch": { id: string; body: Rematch; answer: TableView };
  "POST tables/{id}/play-on": { id: string; body: Rematch; answer: TableView };
  "POST tables/{id}/reactions": { id: string; body: React; answer: string };
  "GET invitations/{code}": { code: string; answer: TableView };
  "POST invitations/{code}": { code: string; body?: Join; answer: Ticket };
  "POST tables/{id}/start": { id: string; body?: ChooseBot; answer: TableView };
  "PUT tables/{id}/seats/{colour}": { id: string; colour: string; body: FillSeat; answer: TableView };
  "PATCH tables/{id}/seats/{colour}": { id: string; colour: string; body: Rename; answer: TableView };
  "DELETE tables/{id}/seats/{colour}": { id: string; colour: string; answer: string };
  "POST tables/{id}/seats/{colour}/token": { id: string; colour: string; body?: Reissue; answer: Ticket };
  "POST tables/{id}/seats/{colour}/loan": { id: string; colour: string; body?: ChooseBot; answer: TableView };
  "DELETE tables/{id}/seats/{colour}/loan": { id: string; colour: string; answer: TableView };
  "POST tables/{id}/recovery": { id: string; body: Recover; answer: Ticket };
  "POST sketches/read": { body?: ReadSketch; answer: Sketch };
  "POST sketches/write": { body: WriteSketch; answer: Sketch };
  "POST sketches/move": { body: TriedMove; answer: Notation };
  "GET players/{player}/play": { player: string; query?: { brief?: boolean }; answer: OwnPlay };
  "POST players/{player}/play": { player: string; body: AddPlay; answer: string };
  "DELETE players/{player}/play": { player: string; query?: { part?: string | null }; answer: string };
  "POST import": { body: GamesFile; answer: Imported };
};

export type AddPlay = {
  parts: Array<PlayedGameInput>;
};

export type Advice = {
  text: string;
  phrases: Array<Phrase>;
};

export type Analyse = {
  position: string;
  seen?: string;
  move?: string | null;
  match?: Stakes | null;
};

export type Analysis = {
  options: Options;
  box: Box;
  board: Board;
  hand: Array<string>;
  hint: Hint | null;
  stuck: Record<string, Record<string, string>>;
  odds: Odds;
  moves: Array<Move>;
  parts: Array<Part> | null;
};

export type AnswerRequest = {
  id: number;
  agree: boolean;
};

export type AskParts = {
  position: string;
  begun?: string;
};

export type AskProgress = {
  games: Array<PerformanceInput>;
};

export type AskSummaries = {
  tables: Array<Remembered>;
};

export type AskTakeBack = {
  version?: number | null;
  event?: number | null;
  game?: number | null;
};

export type AskToStop = {
  version: number;
  colour?: string | null;
};

export type Best = {
  feat: "bumps" | "fastest" | "comeback";
  value: number;
  holders: Array<string>;
  time: number;
  helped: boolean;
};

export type Board = {
  pawns: Record<string, Array<string>>;
  fire: string | null;
  ice: string | null;
  turn: string | null;
  winners: Array<string>;
  card: string | null;
  progress: Record<string, number>;
  ahead: Array<string>;
};

export type BotOffer = {
  name: string;
  label: string;
  blurb: string;
  level: number | null;
  characters: Array<string>;
};

export type Bots = {
  bots: Array<BotOffer>;
  default: string;
};

export type Box = {
  powers: Record<string, Array<Power>>;
  slides: Array<Slide>;
  striped: boolean;
  tokens: boolean;
};

export type CardCount = {
  drawn: number;
  expected: number;
};

export type CardRule = {
  card: string;
  copies: number;
  text: string;
};

export type CardboardResult = {
  game: string;
  following: Follow;
  players: Record<string, string>;
};

export type ChangeReach = {
  key: string;
  wifi?: boolean | null;
  tunnel?: string | null;
};

export type CheckMove = {
  move: string;
  version: number;
};

export type ChooseBot = {
  bot?: string | null;
};

export type Clock = {
  seconds: number;
  left: number | null;
};

export type Crossroads = {
  position: string;
  seen: string;
  match: Stakes | null;
};

export type Danger = {
  pawn: string;
  by: string;
  bump: number;
  margin: number;
  cards: string;
  swap: number;
};

export type DeviceInfo = {
  id: string;
  label: string;
  added: number;
  seen: number;
  this: boolean;
};

export type Devices = {
  devices: Array<DeviceInfo>;
};

export type Edition = {
  name: string;
  label: string;
  blurb: string;
  options: Options;
  team_options: Options;
  youngest_begins: boolean;
  usual_cards: Record<string, number>;
};

export type Error = {
  error: string;
  code: "token" | "stale" | "malformed" | "too-long" | "internal" | "damaged" | "closed" | "deleted" | "expired" | null;
  key: string | null;
};

export type Event = {
  n: number;
  colour: string;
  kind: string;
  move: string | null;
  text: string;
  card: string | null;
  reason: string | null;
  declined: boolean;
  for_others: ForOthers | null;
  steps: Array<Step>;
  board: Board;
  pile: number;
  back_to: number | null;
  turns: number | null;
};

export type Example = {
  game: number;
  number: number;
  loss: number;
};

export type FillSeat = {
  player: string;
  name?: string;
  since?: number | null;
};

export type Finish = {
  game: number;
  winners: Array<string>;
  scores: Record<string, number> | null;
  place: number;
  ended: "home" | "gave-up" | "stopped";
  gave_up: Array<string>;
  standing: Array<Array<string>>;
  names: Record<string, string>;
  home: Record<string, number>;
};

export type Follow = {
  rules?: string;
  names: Record<string, string>;
  first: string;
  owner: string;
  entries?: Array<string>;
};

export type Followed = {
  wanted: "hand" | "card" | "move" | "replacement" | "nothing";
  options: Options;
  box: Box;
  board: Board;
  position: string;
  seen: string;
  hand: Array<string>;
  card: string | null;
  cards_left: Record<string, number>;
  moves: Array<Move>;
  parts: Array<Part> | null;
  stuck: Record<string, Record<string, string>>;
  last: Move | null;
  last_by: string | null;
  scores: Record<string, number> | null;
  record: string | null;
};

export type ForOthers = {
  text: string;
  reason: string;
};

export type GamesFile = {
  file: string;
};

export type GiveUp = {
  game: number;
  colour?: string | null;
};

export type Ground = {
  code: string;
  text: string;
};

export type Habit = {
  code: string;
  title: string;
  lesson: string;
  count: number;
  loss: number;
  examples: Array<Example>;
};

export type HeadToHead = {
  games: number;
  wins: number;
  losses: number;
};

export type Health = {
  status: "ok";
  tables: number;
  sockets: number;
};

export type Hint = {
  position: string;
  reason: string;
  advice: Advice;
  rival: string | null;
  grounds: Array<Ground>;
  asked: string | null;
  options: Array<RatedMove>;
  shortlist: boolean;
};

export type Imported = {
  play: Array<any>;
  remembered: Record<string, any>;
  moved: Record<string, string>;
  added: number;
  known: number;
  damaged: number;
};

export type Join = {
  name?: string;
  face?: string | null;
  colour?: string | null;
  token?: string | null;
  player?: string | null;
};

export type Judgement = {
  grade: string;
  loss: number;
  stake: number;
  better: string | null;
  better_text: string | null;
  better_steps: Array<Step>;
  chance: number | null;
  reason: string | null;
  advice: Advice | null;
  grounds: Array<Ground>;
  left_out: string | null;
};

export type KeepDevice = {
  secret: string;
  fresh?: boolean;
};

export type KeptDevice = {
  secret: string;
  seats: Array<OldSeat>;
};

export type Lesson = {
  box: Box;
  steps: Array<LessonStep>;
};

export type LessonStep = {
  name: string;
  board: Board;
  move: Move;
  after: Board;
};

export type Log = {
  game: number;
  events: Array<Event>;
};

export type Match = {
  wins: number | null;
  points: number | null;
  number: number;
  first_game: number;
  scores: Record<string, number>;
  winners: Array<string>;
  previous: Race | null;
};

export type MatchGoal = {
  wins?: number | null;
  points?: number | null;
};

export type Merge = {
  other: string;
};

export type MistakeInput = {
  kind: string;
  loss: number;
  number: number;
};

export type Mistake = {
  kind: string;
  loss: number;
  number: number;
};

export type Moment = {
  number: number;
  n: number;
  colour: string;
  move: string;
  text: string;
  chances: Record<string, number>;
  luck: number | null;
  choice: Judgement | null;
};

export type Move = {
  move: string;
  text: string;
  kind: string;
  card: string | null;
  reason: string | null;
  steps: Array<Step>;
  ways: Array<Way>;
};

export type NewTable = {
  seats: Record<string, string>;
  rules?: string | null;
  names?: Record<string, string>;
  faces?: Record<string, string>;
  first?: string | null;
  coach?: boolean | null;
  position?: string | null;
  record?: string | null;
  at?: number | null;
  hinted?: boolean;
  players?: Record<string, string>;
  pace?: "together" | "whenever";
  clock?: number | null;
  lend_after?: number | null;
  match?: MatchGoal | null;
};

export type Notation = {
  move: string;
};

export type Notice = {
  id: number;
  text: string;
};

export type Notifications = {
  key: string;
  subscribed: boolean;
};

export type Odds = {
  position: string;
  chances: Record<string, number>;
  unseen: Record<string, number>;
  dangers: Array<Danger>;
};

export type OldSeat = {
  id: string;
  token: string;
};

export type OpenRecord = {
  record?: string | null;
  file?: string | null;
};

export type OptionChoice = {
  name: string;
  kind: "variation" | "house";
  label: string;
  blurb: string;
  values: Array<OptionValue>;
};

export type OptionValue = {
  value: number | string | boolean;
  word: string;
  label: string;
};

export type Options = {
  pawns: number;
  deck: number;
  start: string;
  slides: string;
  again: boolean;
  sorry4: boolean;
  tokens: boolean;
  split: string;
  exact: boolean;
  teams: boolean;
  points: boolean;
  quick: boolean;
};

export type OwnPlay = {
  parts: Array<PlayedGame>;
};

export type OwnTable = {
  id: string;
  status: "lobby" | "playing" | "over";
  game: number;
  rules: string;
  seats: Array<Seat>;
  you: You;
  board: Board;
  results: Array<Result>;
  finishes: Array<Finish>;
  totals: Record<string, number> | null;
  match: Match | null;
  pace: "together" | "whenever";
  waiting_for: Array<string>;
  created: number;
  updated: number;
  token: string;
  players: Record<string, string | null>;
};

export type OwnTables = {
  players: Array<Profile>;
  tables: Array<OwnTable>;
  damaged: Array<string>;
  endings: Record<string, "deleted" | "expired">;
};

export type Part = {
  move: string;
  step: Step;
  left: number;
  moves: Array<Move>;
};

export type Parts = {
  parts: Array<Part>;
};

export type PastTurn = {
  event: number;
  colour: string;
  text: string;
  steps: Array<Step>;
  board: Board;
  turns: number;
};

export type PastTurns = {
  game: number;
  turns: Array<PastTurn>;
};

export type PerformanceInput = {
  rules: string;
  opponents: Array<string>;
  won: boolean | null;
  luck_percentile: number;
  loss: number;
  stake: number;
  stake_squares: number;
  mistakes: Array<MistakeInput>;
  hinted?: number;
};

export type Performance = {
  rules: string;
  opponents: Array<string>;
  won: boolean | null;
  luck_percentile: number;
  loss: number;
  stake: number;
  stake_squares: number;
  mistakes: Array<Mistake>;
  hinted: number;
};

export type Phrase = {
  text: string;
  pawn: string | null;
};

export type Play = {
  move: string;
  version: number;
  wait?: boolean;
};

export type Played = {
  time: number;
  rules: string;
  players: Record<string, string | null>;
  winners: Array<string>;
  hints: boolean;
  take_backs: boolean;
  stand_in: boolean;
  cardboard: boolean;
};

export type PlayedGameInput = {
  id: string;
  source: string;
  when: number;
  hidden: boolean;
  performance: PerformanceInput | null;
  choices: Array<Crossroads>;
};

export type PlayedGame = {
  id: string;
  source: string;
  when: number;
  hidden: boolean;
  performance: Performance | null;
  choices: Array<Crossroads>;
};

export type PlayerForm = {
  name?: string | null;
  face?: string | null;
  colour?: "red" | "blue" | "yellow" | "green" | null;
};

export type PlayerLink = {
  key: string;
  seconds: number;
};

export type Power = {
  kind: string;
  count: number | null;
};

export type Profile = {
  id: string;
  name: string;
  face: string | null;
  colour: string | null;
};

export type Profiles = {
  players: Array<Profile>;
};

export type Progress = {
  games: number;
  hinted: number;
  by_opponents: Array<Score>;
  by_rules: Array<Score>;
  skill: Skill | null;
  skills: Array<Skill | null>;
  trend: string | null;
  luck_percentile: number;
  luck_text: string;
  habits: Array<Habit>;
};

export type Puzzle = {
  position: string;
  seen: string;
  theme: string;
  level: number;
};

export type Puzzles = {
  puzzles: Array<Puzzle>;
};

export type QrCode = {
  image: string;
};

export type QrText = {
  text: string;
};

export type Race = {
  wins: number | null;
  points: number | null;
  number: number;
  first_game: number;
  scores: Record<string, number>;
  winners: Array<string>;
};

export type RatedMove = {
  move: string;
  text: string;
  kind: string;
  card: string | null;
  steps: Array<Step>;
  chance: number;
  loss: number;
  near_tie: boolean;
};

export type ReachBefore = {
  wifi: boolean;
  tunnel: string | null;
};

export type ReachInfo = {
  wifi: boolean;
  wifi_fixed: boolean;
  phone_seen: boolean;
  tunnel: string | null;
  port: number;
  before: ReachBefore | null;
};

export type React = {
  reaction: string;
  colour?: string | null;
};

export type Reaction = {
  type: "reaction";
  colour: string;
  reaction: string;
  text: string;
};

export type ReadSketch = {
  position?: string;
};

export type Recover = {
  key: string;
  token: string;
};

export type Reissue = {
  since?: number | null;
};

export type Rematch = {
  game: number;
};

export type Remembered = {
  id: string;
  token?: string | null;
};

export type Rename = {
  name: string;
  face?: string | null;
  since?: number | null;
};

export type Replay = {
  rules: string;
  options: Options;
  box: Box;
  names: Record<string, string>;
  position: string;
  seen: string;
  hands: Record<string, Array<string>>;
  board: Board;
  events: Array<ReplayEvent>;
  winners: Array<string>;
  ended: "home" | "gave-up" | "stopped" | null;
  gave_up: Array<string>;
  standing: Array<Array<string>>;
  scores: Record<string, number> | null;
  seal: string | null;
  secret: string | null;
  card_counts: Record<string, Record<string, CardCount>> | null;
  record: string;
  taken_back: number;
  seal_check: "matches" | "broken" | "no-seal" | "no-secret";
  seal_fault: string | null;
};

export type ReplayEvent = {
  n: number;
  colour: string;
  kind: string;
  move: string | null;
  text: string;
  card: string | null;
  reason: string | null;
  declined: boolean;
  for_others: ForOthers | null;
  steps: Array<Step>;
  board: Board;
  pile: number;
  back_to: number | null;
  turns: number | null;
  position: string;
  seen: string;
  hands: Record<string, Array<string>>;
};

export type Report = {
  luck: number;
  luck_percentile: number;
  luck_text: string;
  loss: number;
  choices: number;
  hinted: number;
  grades: Record<string, number>;
  skill: number | null;
  skill_text: string;
  lessons: Array<ReviewLesson>;
  best_move: ReviewLesson | null;
};

export type Request = {
  id: number;
  colour: string;
  waiting: Array<string>;
  agreed: Array<string>;
};

export type Result = {
  game: number;
  winners: Array<string>;
  scores: Record<string, number> | null;
};

export type Review = {
  format: number;
  names: Record<string, string>;
  winners: Array<string>;
  taken_back: number;
  start: Record<string, number>;
  moments: Array<Moment>;
  undone: Array<Undone>;
  turning_points: Array<TurningPoint>;
  players: Record<string, Report | null>;
  performances: Record<string, Performance>;
  match: Stakes | null;
};

export type ReviewLesson = {
  number: number;
  position: string;
  seen: string;
  move: string;
  text: string;
  better: string | null;
  better_text: string | null;
  worth: number;
  theme: string;
  advice: Advice;
  reason: string;
};

export type RulesInfo = {
  rules: string;
  edition: string;
  options: Options;
  cards: Array<CardRule>;
  box: Box;
  seatings: Array<Array<string>>;
  usual_cards: Record<string, number>;
  youngest_begins: boolean;
  editions: Array<Edition>;
  choices: Array<OptionChoice>;
};

export type Score = {
  label: string;
  games: number;
  wins: number;
};

export type Seat = {
  since: number;
  wins: number;
  points: number;
  colour: string;
  name: string;
  face: string | null;
  kind: "here" | "open" | "remote" | "bot";
  bot: string | null;
  away: boolean;
  lent: boolean;
  gave_up: boolean;
};

export type ServerInfo = {
  version: string;
  address: string | null;
  advice: string | null;
  reactions: Record<string, string>;
  name_length: number;
  keep_days: number | null;
};

export type Sketch = {
  position: string;
  rules: string;
  pawns: Record<string, Array<string>>;
  turn: string;
  fire: string | null;
  ice: string | null;
  jumped: boolean;
  cards: Array<string>;
  hand_size: number;
};

export type Skill = {
  value: number;
  interval: [number, number];
};

export type Slide = {
  first: number;
  last: number;
  takers: Array<string>;
};

export type Stakes = {
  totals: Record<string, number>;
  target: number;
};

export type Standings = {
  standings: Array<Tally>;
  records: Array<Best>;
  latest: Array<Played>;
  players: Record<string, Profile>;
};

export type Step = {
  kind: string;
  pawn: string | null;
  to: string | null;
  path: Array<string>;
  slide: Array<string>;
  end: string | null;
  bumped: Array<string>;
  text: string;
};

export type Story = {
  game: number;
  lines: Array<StoryLine>;
};

export type StoryLine = {
  kind: string;
  colour: string;
  text: string;
  n: number | null;
  at: number | null;
};

export type Subscription = {
  endpoint: string;
  keys: SubscriptionKeys;
  language?: string | null;
};

export type SubscriptionKeys = {
  p256dh: string;
  auth: string;
};

export type Summaries = {
  tables: Array<Summary>;
  gone: Array<string>;
  damaged: Array<string>;
  endings: Record<string, "deleted" | "expired">;
};

export type Summary = {
  id: string;
  status: "lobby" | "playing" | "over";
  game: number;
  rules: string;
  seats: Array<Seat>;
  you: You;
  board: Board;
  results: Array<Result>;
  finishes: Array<Finish>;
  totals: Record<string, number> | null;
  match: Match | null;
  pace: "together" | "whenever";
  waiting_for: Array<string>;
  created: number;
  updated: number;
};

export type TableSettings = {
  coach: boolean;
};

export type TableView = {
  id: string;
  status: "lobby" | "playing" | "over";
  game: number;
  rules: string;
  seats: Array<Seat>;
  you: You;
  board: Board;
  results: Array<Result>;
  finishes: Array<Finish>;
  totals: Record<string, number> | null;
  match: Match | null;
  pace: "together" | "whenever";
  waiting_for: Array<string>;
  version: number;
  era: string;
  place: number;
  can_play_on: boolean;
  paused: boolean;
  clock: Clock | null;
  lend_after: number | null;
  overdue: string | null;
  options: Options;
  position: string;
  pile: number;
  discard: string | null;
  hands: Record<string, Array<string>>;
  moves: Array<Move>;
  parts: Array<Part> | null;
  stuck: Record<string, Record<string, string>>;
  events: Array<Event>;
  event_count: number;
  latest_turn: number | null;
  last_choice: number;
  takeback: TakeBack | null;
  stop: Request | null;
  notice: Notice | null;
  scores: Record<string, number> | null;
  score_text: string | null;
  coach: boolean;
  code: string | null;
  spectators: number;
  seal: string;
  secret: string | null;
  card_counts: Record<string, Record<string, CardCount>> | null;
};

export type TakeBack = {
  id: number;
  colour: string;
  waiting: Array<string>;
  agreed: Array<string>;
  event: number;
  text: string;
  steps: Array<Step>;
  board: Board;
  turns: number;
  further: boolean;
};

export type Tally = {
  id: string;
  games: number;
  wins: number;
  helped: number;
  matches: number;
  streak: number;
  best_streak: number;
  rating: number;
  margin: number;
  against: Record<string, HeadToHead>;
};

export type Ticket = {
  id: string;
  token: string;
  colours: Array<string>;
};

export type TriedMove = {
  card: string;
  steps: Array<TriedStep>;
};

export type TriedStep = {
  kind?: string;
  pawn: string | null;
  to?: string | null;
};

export type TurningPoint = {
  number: number;
  n: number;
  colour: string;
  before: number;
  after: number;
  cause: string | null;
};

export type Undone = {
  number: number;
  colour: string;
  position: string;
  seen: string;
  move: string;
  text: string;
  choice: Judgement;
};

export type UseLink = {
  key: string;
  look?: boolean;
};

export type Verdict = {
  mistake: boolean;
  theme: string | null;
};

export type Way = {
  move: string;
  steps: Array<Step>;
};

export type WriteSketch = {
  rules: string;
  pawns: Record<string, Array<string>>;
  turn: string;
  fire?: string | null;
  ice?: string | null;
  jumped?: boolean;
  cards?: Array<string>;
};

export type You = {
  colours: Array<string>;
  host: boolean;
  can_take_back: boolean;
  can_give_up: Array<string>;
  can_stop: boolean;
};

// The shapes that the server sends, and the contract between a table and its board.

type Query = Record<string, string>;

interface GameOption {
  name: string;
  help: string;
  choices: string[];
  default: string | null;
  example: string;
}

interface Game {
  name: string;
  title: string;
  blurb: string;
  rules: string[];
  options: GameOption[];
}

interface Ticket {
  game: string;
  id?: string;
  options: Query;
  seed?: string;
  daily: boolean;
  names: string[];
  assisted?: boolean;
  retry?: { of: string; move: number; player: number };
}

interface Frame<Scene = unknown> {
  scene: Scene;
  moves: string[];
  stop: string | null;
  news: string[];
  outcome: string | null;
  score: number;
  turn: number;
  players: number;
}

interface State extends Frame {
  id: string;
  game: string;
  revision: number;
  kind: string;
  options: Query;
  link: Query | null;
  names: string[];
  par: number | null;
  hasPar: boolean;
  summary: string | null;
  seconds: number;
  lastMove: number | null;
  longestPause: number;
  assisted: boolean;
  retryOf: string | null;
  canUndo: boolean;
  canRedo: boolean;
  tallied: boolean;
  undelivered: string | null;
}

interface Hint {
  steps: string[];
  piece: string | null;
  move: string | null;
}

interface Facts {
  best?: number;
  exact?: boolean;
  line?: string[];
  moves?: Record<string, number>;
  proved?: string[];
  odds?: Record<string, number[]>;
}

interface Step {
  ply: number;
  number: number;
  player: number;
  move: string;
  verdict: { before: number; after: number; exact: boolean; better: string | null; text: string };
}

interface Review {
  measure: string;
  summaries: string[];
  steps: Step[];
}

interface Listed {
  id: string;
  game: string;
  kind: string;
  outcome: string | null;
  score: number;
  mistakes: number | null;
  assisted: boolean;
  retry_of: string | null;
  started: string;
}

interface Series {
  name: string;
  counts: string;
  rate: boolean;
  games: number;
  best: number | null;
  mean: number;
  ten_before: number | null;
  comparison: string;
}

interface Group {
  game: string;
  kind: string;
  assisted: boolean;
  played: number;
  series: Series[];
}

/** What the coach points at on a board. */
interface Marks {
  piece?: string | null;
  best?: string | null;
  played?: string | null;
  facts?: Facts;
}

interface Host {
  id: string;
  names: string[];
  reviewing: boolean;
  /** Queues an input. When its turn comes, `choose` sees the board as it then is. */
  input(choose: () => string | null | undefined): void;
  say(text: string): void;
}

interface Board<Scene = unknown> {
  element: HTMLElement;
  /** A choice that is made off the board. */
  choice?: HTMLElement;
  /** Goes beside the board. */
  aside?: HTMLElement;
  /** The label of the coach's overlay. */
  overlay: string;
  controls: string;
  /** What the overlay shows, in a sentence. */
  explain(facts: Facts): string;
  /** Figures of the review's graph, in words. */
  figure(value: number): string;
  /** Shows the move that led to a frame, before it is drawn. */
  animate?(frame: Frame<Scene>): Promise<void>;
  draw(frame: Frame<Scene>): void;
  mark(marks: Marks): void;
  stats(frame: Frame<Scene>): [string, string | number][];
  /** A move, or a position, for those who cannot see the board. */
  describe(frame: Frame<Scene>, move?: string): string;
  key(event: KeyboardEvent): boolean;
}

// The night's report as a picture that reads on a phone without zooming.
import type { GameRow, Report, StandingsView } from '../ipc/generated/club';
import { listed, UNKNOWN } from '../league/words';

const WIDTH = 1080;
const MARGIN = 64;
const LINE = 68;
const MOST_RANKS = 30;
const MOST_GAMES = 24;
const [NIGHT, RAISED, BRASS, PARCHMENT, MUTED] = [
  '#0a0f24',
  '#182146',
  '#dcb86e',
  '#f3e9d0',
  '#b4b6c9',
];
const TITLE = "600 76px 'Cormorant Garamond', serif";
const HEADING = "600 56px 'Cormorant Garamond', serif";
const BODY = "44px 'Alegreya Sans', sans-serif";
const BOLD = `700 ${BODY}`;

type Pen = CanvasRenderingContext2D;

export async function drawReport(report: Report): Promise<Blob> {
  const faces = [TITLE, BODY, BOLD].map((font) => document.fonts.load(font, report.text));
  await Promise.all(faces);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This window cannot draw a picture.');
  // Once to learn the height, and once for good.
  canvas.height = draw(pen, report);
  draw(pen, report);
  return new Promise((done, fail) =>
    canvas.toBlob((png) => (png ? done(png) : fail(new Error('The picture is too large.')))),
  );
}

/** Returns the height that it took. */
function draw(pen: Pen, { standings, date, progress, results }: Report): number {
  const sky = pen.createLinearGradient(0, 0, 0, 700);
  sky.addColorStop(0, '#1c2858');
  sky.addColorStop(1, NIGHT);
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, pen.canvas.height);
  pen.strokeStyle = BRASS;
  pen.lineWidth = 2;
  pen.strokeRect(20, 20, WIDTH - 40, pen.canvas.height - 40);
  pen.textBaseline = 'middle';

  const centred = (text: string, y: number, font: string, ink: string): void =>
    write(pen, text, WIDTH / 2, y, { font, ink, align: 'center', room: WIDTH - 2 * MARGIN });
  centred(standings.title, 110, TITLE, BRASS);
  centred(date, 185, BODY, MUTED);
  centred(progress, 245, BOLD, PARCHMENT);
  let y = 335;
  if (standings.champions.length > 0) {
    centred(`Champion: ${listed(standings.champions)}`, y, HEADING, BRASS);
    y += 100;
  }
  y = drawStandings(pen, standings, y);
  if (results.length > 0) {
    write(pen, 'Results', MARGIN, (y += 30), { font: HEADING, ink: BRASS });
    y = drawGames(pen, results.slice(0, MOST_GAMES), y + 50);
    y = drawRest(pen, results.length - MOST_GAMES, y + 20);
  }
  return y + 20;
}

function drawStandings(pen: Pen, { rows }: StandingsView, top: number): number {
  const [wins, points] = [WIDTH - MARGIN - 220, WIDTH - MARGIN];
  write(pen, 'Standings', MARGIN, top, { font: HEADING, ink: BRASS });
  write(pen, 'Wins', wins, top, { ink: MUTED, align: 'right' });
  write(pen, 'Points', points, top, { ink: MUTED, align: 'right' });
  let y = top + LINE + 6;
  for (const [at, row] of rows.slice(0, MOST_RANKS).entries()) {
    pen.fillStyle = at % 2 ? 'transparent' : RAISED;
    pen.fillRect(MARGIN - 16, y - LINE / 2, WIDTH - 2 * MARGIN + 32, LINE);
    pen.fillStyle = rows[at - 1]?.qualifies && !row.qualifies ? BRASS : 'transparent';
    pen.fillRect(MARGIN - 16, y - LINE / 2 - 2, WIDTH - 2 * MARGIN + 32, 4);
    write(pen, `${row.rank ?? UNKNOWN}`, MARGIN + 48, y, {
      font: BOLD,
      ink: BRASS,
      align: 'right',
    });
    write(pen, row.player.name, MARGIN + 80, y, { font: row.rank === 1 ? BOLD : BODY, room: 560 });
    write(pen, `${row.wins}`, wins, y, { ink: MUTED, align: 'right' });
    write(pen, row.shown_points, points, y, { font: BOLD, align: 'right' });
    y += LINE;
  }
  return drawRest(pen, rows.length - MOST_RANKS, y);
}

/** Two games abreast. */
function drawGames(pen: Pen, games: GameRow[], top: number): number {
  const [gap, line] = [24, 56];
  const width = (WIDTH - 2 * MARGIN + 32 - gap) / 2;
  let y = top;
  for (let first = 0; first < games.length; first += 2) {
    const pair = games.slice(first, first + 2);
    const height = Math.max(...pair.map(({ sides }) => sides.length)) * line + 28;
    for (const [column, { sides }] of pair.entries()) {
      const left = MARGIN - 16 + column * (width + gap);
      pen.fillStyle = RAISED;
      pen.fillRect(left, y, width, height);
      for (const [at, { name, place, points }] of sides.entries()) {
        const middle = y + 14 + (at + 0.5) * line;
        const style = place === 1 ? { font: BOLD, ink: BRASS } : {};
        write(pen, `${place}`, left + 20, middle, { ink: MUTED });
        write(pen, name, left + 62, middle, { ...style, room: width - 160 });
        write(pen, `${points ?? ''}`, left + width - 20, middle, { ...style, align: 'right' });
      }
    }
    y += height + gap;
  }
  return y - gap;
}

function drawRest(pen: Pen, more: number, y: number): number {
  if (more <= 0) return y + 10;
  write(pen, `and ${more} more`, MARGIN, y + 10, { ink: MUTED });
  return y + LINE;
}

interface Style {
  font?: string;
  ink?: string;
  align?: CanvasTextAlign;
  /** Text wider than this is cut short. */
  room?: number;
}

function write(pen: Pen, text: string, x: number, y: number, style: Style): void {
  const { font = BODY, ink = PARCHMENT, align = 'left', room = Infinity } = style;
  Object.assign(pen, { font, fillStyle: ink, textAlign: align });
  const letters = [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
  let shown = text;
  while (pen.measureText(shown).width > room && letters.pop()) shown = `${letters.join('')}…`;
  pen.fillText(shown, x, y);
}

import sans from '@fontsource/alegreya-sans/files/alegreya-sans-latin-700-normal.woff2?inline';
import serif from '@fontsource/cormorant-garamond/files/cormorant-garamond-latin-600-normal.woff2?inline';
import { mount, unmount } from 'svelte';
import { saveAs } from '../files/save';
import type { StarlightBoard } from '../ipc/generated/starlight';
import StarChart from './StarChart.svelte';

/** Pixels of a PNG for each unit of the chart. */
const SHARPNESS = 2;

const FONTS = `
@font-face { font-family: 'Alegreya Sans'; font-weight: 700; src: url(${sans}); }
@font-face { font-family: 'Cormorant Garamond'; font-weight: 600; src: url(${serif}); }
text { font-variant-numeric: lining-nums; }`;

export async function saveChart(board: StarlightBoard, format: 'svg' | 'png'): Promise<void> {
  if (!board.sky) return;
  const target = document.createElement('div');
  const drawn = mount(StarChart, { target, props: { board, sky: board.sky } });
  const markup = new XMLSerializer().serializeToString(target.children[0] ?? target);
  await unmount(drawn);
  // The fonts go inside the file, so that it looks the same anywhere.
  const styled = markup
    .replaceAll('<!---->', '')
    .replace('<defs>', `<defs><style>${FONTS}</style>`);
  const svg = new Blob([styled], { type: 'image/svg+xml' });
  await saveAs(`Star chart ${board.night}.${format}`, format === 'svg' ? svg : await asPng(svg));
}

async function asPng(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  try {
    await image.decode();
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const canvas = document.createElement('canvas');
  canvas.width = SHARPNESS * image.naturalWidth;
  canvas.height = SHARPNESS * image.naturalHeight;
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/png'));
  if (!png) throw new Error('The chart could not be drawn as a PNG. Save it as SVG instead.');
  return png;
}

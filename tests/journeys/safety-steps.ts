import { press } from '../browser/steps';

export const PICTURE = {
  name: 'Ola at the rail.png',
  mimeType: 'image/png',
  buffer: Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
    'base64',
  ),
};

export const question = (on, text) => on.getByRole('group', { name: text, exact: true });

export const answer = (on, text, label) => press(question(on, text), label);

export async function sign(on) {
  const pad = on.getByRole('img', { name: 'Sign here' });
  await pad.hover({ position: { x: 20, y: 20 } });
  const { x, y } = await pad.boundingBox();
  await on.mouse.down();
  await on.mouse.move(x + 150, y + 60, { steps: 4 });
  await on.mouse.up();
}

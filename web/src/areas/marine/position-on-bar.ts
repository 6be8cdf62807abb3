import { type Days, daysFrom } from '@fairlead/web-kit';

/** Where some days lie on a bar that spans a range, as CSS. */
export function positionOnBar(range: Days, { from, to }: Days): { left: string; width: string } {
  const length = daysFrom(range.from, range.to) + 1;
  const start = Math.max(0, daysFrom(range.from, from));
  const end = Math.min(length, daysFrom(range.from, to) + 1);
  return { left: `${(100 * start) / length}%`, width: `${(100 * Math.max(0, end - start)) / length}%` };
}

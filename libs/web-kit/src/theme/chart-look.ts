/** A colour of the theme, such as `sea.solid`, for what is drawn outside Chakra. */
export function colourOf(token: string): string {
  return `var(--chakra-colors-${token.replace('.', '-')})`;
}

export const axisLook = { tickLine: false, axisLine: false, tick: { fill: colourOf('fg.muted'), fontSize: 12 } };

export const tooltipLook = {
  cursor: { fill: colourOf('bg.muted') },
  contentStyle: { background: colourOf('bg.panel'), borderColor: colourOf('border'), borderRadius: 6 },
  itemStyle: { color: colourOf('fg'), paddingTop: 1, paddingBottom: 1 },
  separator: ': ',
};

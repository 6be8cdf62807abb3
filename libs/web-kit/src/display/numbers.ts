// Apart from figures.tsx, so that the sign-in page does not load the decimal library along with these.

/** A string keeps every digit on its way through Intl, which a number would not. */
export function formatNumber(figure: string, options: Intl.NumberFormatOptions): string {
  return new Intl.NumberFormat(undefined, options).format(figure as `${number}`);
}

export function formatQuantity(quantity: string | number): string {
  return formatNumber(String(quantity), { maximumFractionDigits: 6 });
}

export function formatBytes(bytes: number): string {
  const [unit, size] = bytes < 2 ** 20 ? ['kilobyte', Math.ceil(bytes / 2 ** 10)] : ['megabyte', bytes / 2 ** 20];
  return formatNumber(String(size), { style: 'unit', unit, maximumFractionDigits: 1 });
}

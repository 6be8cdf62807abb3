import DecimalJs from 'decimal.js';

/** Wide enough that no product of a quantity, a price and a rate is rounded on the way. */
const Exact = DecimalJs.clone({ precision: 64, rounding: DecimalJs.ROUND_HALF_UP });

export type Decimal = DecimalJs;

/** Binary floats are left out on purpose: a figure is a string until it is a `Decimal`. */
export type Figure = Decimal | string;

export function decimal(figure: Figure): Decimal {
  return new Exact(figure);
}

export function sum(figures: readonly Figure[]): Decimal {
  return figures.reduce<Decimal>((total, figure) => total.plus(figure), decimal('0'));
}

/** The form that quantities and rates take on the wire: no exponent and no padding. */
export function plain(figure: Figure): string {
  return decimal(figure).toFixed();
}

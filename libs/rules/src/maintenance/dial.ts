import { type Decimal, decimal, plain } from '@fairlead/money';

const HOUR_UNITS = /^((running|engine|operating) )?(h|hrs?|hours?)\.?$|^rh$/i;
const TOLERANCE_HOURS = 1;
const HOUR_MS = 3_600_000;
/** A shorter figure that falls is more likely a slip of the pen than a dial that came round. */
const FEWEST_DIGITS_ASSUMED = 4;

/** The clock of a phone or a device may run a little ahead. */
export const CLOCK_SKEW = { minutes: 5 };

export interface Dial {
  unit: string;
  digits: number | null;
}

export interface DialReading {
  at: string;
  value: string;
  /** Set for a replacement: where the old dial ended. `value` is then where the new one began. */
  finalValue: string | null;
  source: 'person' | 'device' | 'move';
}

/** Why a reading can't be right. */
export interface ReadingFault {
  code: string;
  detail: string;
}

export function countsHours({ unit }: Pick<Dial, 'unit'>): boolean {
  return HOUR_UNITS.test(unit);
}

export function sameUnit(a: Pick<Dial, 'unit'>, b: Pick<Dial, 'unit'>): boolean {
  return a.unit.toLowerCase() === b.unit.toLowerCase() || (countsHours(a) && countsHours(b));
}

export function faultIfOverDial({ digits }: Dial, { value }: Pick<DialReading, 'value'>): ReadingFault | undefined {
  if (decimal(value).isNegative()) return { code: 'reading-negative', detail: `${value} is below zero.` };
  if (digits === null || decimal(value).lessThan(decimal('10').pow(digits))) return undefined;
  return { code: 'reading-too-long', detail: `${value} does not fit a dial of ${digits} digits. Check the figure.` };
}

/**
 * Where the dial comes round. With no digits on record, a person's reading of an hour meter is given the benefit of
 * the doubt, since the time that has passed still has to bear it out. A device's is not: it may have restarted.
 */
function fullTurn(dial: Dial, earlier: DialReading, later: DialReading): Decimal | undefined {
  const shown = decimal(earlier.value).floor().toFixed().length;
  const isAssumed = countsHours(dial) && later.source === 'person' && shown >= FEWEST_DIGITS_ASSUMED;
  const digits = dial.digits ?? (isAssumed ? shown : undefined);
  return digits === undefined ? undefined : decimal('10').pow(digits);
}

/** A dial shows 250 until it reaches 251, while a device on the same counter says 250.4. */
function showsFewerPlaces(earlier: DialReading, later: DialReading): boolean {
  const shown = decimal(later.finalValue ?? later.value);
  const step = decimal('10').pow(-shown.decimalPlaces());
  return earlier.source === 'device' && later.source === 'person' && shown.plus(step).greaterThan(earlier.value);
}

/** How far the meter ran between two readings. A rollover runs from the top tenth of the dial into the bottom tenth. */
export function gainBetween(dial: Dial, earlier: DialReading, later: DialReading): Decimal | ReadingFault {
  // A meter that followed another had no dial, so its first reading since only starts the count.
  if (earlier.source === 'move') return decimal('0');

  const reached = decimal(later.finalValue ?? later.value);
  const span = `${plain(earlier.value)} to ${plain(reached)}`;
  let gain = reached.minus(earlier.value);
  if (gain.isNegative() && !showsFewerPlaces(earlier, later)) {
    const turn = fullTurn(dial, earlier, later);
    if (!turn || turn.times('0.9').greaterThan(earlier.value) || turn.times('0.1').lessThan(reached)) {
      const detail = `The meter would fall from ${span}. Check the figure, or record that the dial was replaced.`;
      return { code: 'reading-fell', detail };
    }
    gain = gain.plus(turn);
  }

  const hours = decimal(String(Date.parse(later.at) - Date.parse(earlier.at))).dividedBy(HOUR_MS);
  if (countsHours(dial) && gain.greaterThan(hours.plus(TOLERANCE_HOURS))) {
    const run = `From ${span} is ${plain(gain)} hours, and only ${plain(hours.toDecimalPlaces(1))} passed`;
    return { code: 'reading-too-fast', detail: `${run} between the two readings. Check the figure and its time.` };
  }
  return gain;
}

export function isReadingFault(result: Decimal | ReadingFault): result is ReadingFault {
  return 'code' in result;
}

export function faultIfAhead(at: string, nowMs: number): ReadingFault | undefined {
  if (Date.parse(at) <= nowMs + CLOCK_SKEW.minutes * 60_000) return undefined;
  return { code: 'future-date', detail: 'That time is in the future. Give the present or an earlier one.' };
}

import type { Charge } from '../bill-matches/charges';

const GRADES = String.raw`bunker\w*|gas ?oil|lng|methanol|(?:[uv]?ls)?(?:mgo|mdo|hfo)|[uv]lsfo|hsfo|ifo\d*|hvo`;
const LEAD = String.raw`^[\W\d]*(?:(?:marine|low sulphur|supply of|delivery of) )*`;

/** Only ships take these. "Diesel" may as well be for the crew's van. */
const BUNKERS = new RegExp(String.raw`${LEAD}(?:${GRADES})\b`, 'i');
const FUEL = new RegExp(String.raw`${LEAD}(?:${GRADES}|fuels?|diesel|petrol)\b`, 'i');
/** What is sold by the litre too, and what is only to do with fuel. */
const OTHER_LIQUIDS = String.raw`water|lub\w*|sludge|slops?|urea|(?:engine|hydraulic|gear) oil|additive`;
const PARTS = 'filter|pump|injector|hose|valve|engine|generator';
const SERVICES = 'mechanic|repair|clean|polish|survey|analysis|sampl|test|surcharge|fee';
const NOT_FUEL = new RegExp(String.raw`\b(?:${OTHER_LIQUIDS}|${PARTS}|${SERVICES})(?:s|e|es|ing)?\b`, 'i');

/** The fewest and the most litres in one unit. A tonne is less of heavy fuel than of gas oil. */
const LITRES_IN: [RegExp, [number, number]][] = [
  [/^l(?:trs?|it(?:re|er)s?)?$/i, [1, 1]],
  [/^(?:m3|m³|cbm)$/i, [1000, 1000]],
  [/^(?:m?t|tons?|tonnes?)$/i, [990, 1250]],
];
/** With no unit, a smaller quantity is a count or a weight. */
const FEWEST_LITRES = 100;

/** What a line of a bill says of itself, before it is held against any log. */
export interface FuelLine {
  /** It begins with a word for fuel, or the bill says that it is for fuel. */
  namesFuel: boolean;
  namesBunkers: boolean;
  /** It is for something else, whatever its figures. */
  isRuledOut: boolean;
  /** The fewest and the most that its quantity can be. A lump sum has none. */
  litres?: [number, number];
}

function litresOf({ quantity, unit }: Charge): FuelLine['litres'] {
  const count = Number(quantity);
  if (!unit) return count >= FEWEST_LITRES ? [count, count] : undefined;
  const [, factors] = LITRES_IN.find(([units]) => units.test(unit.trim())) ?? [];
  return factors && [count * factors[0], count * factors[1]];
}

export function readFuelLine(charge: Charge): FuelLine {
  const { paysFor, description } = charge;
  const isRuledOut = paysFor ? paysFor !== 'fuel' : NOT_FUEL.test(description);
  const says = (words: RegExp): boolean => !isRuledOut && (paysFor === 'fuel' || words.test(description));
  return { namesFuel: says(FUEL), namesBunkers: says(BUNKERS), isRuledOut, litres: litresOf(charge) };
}

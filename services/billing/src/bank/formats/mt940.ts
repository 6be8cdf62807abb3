import { decimal, plain } from '@fairlead/money';
import { after, daysBetween, messageOf, Problem, refused } from '@fairlead/service-kit';
import { type Statement as Mt940Statement, Parser, type Transaction } from 'mt940js';
import { figureIn } from '../../documents-in/xml-tree';
import { present, type ReadLine, type ReadStatement } from './read-statement';

/** The library checks balances in binary floats and names no figures. They are checked later, as for every format. */
class UncheckedParser extends Parser {
  override _validateGroup(): void {
    return undefined;
  }
}

const TAGS = { opening: 60, line: 61, closing: 62 };

/** The library rounds every amount to two decimals, so each is read from its tag's own text. */
function amountIn(data: string | undefined, what: string): string {
  const [, mark = '', digits] = /^\d{0,10}(R?[DC])(?:\d{6}[A-Z]{3}|[A-Z])?(\d{1,15},?\d{0,6})/.exec(data ?? '') ?? [];
  const amount = decimal(figureIn(digits?.replace(',', '.'), what));
  return plain(['D', 'RC'].includes(mark) ? amount.negated() : amount);
}

const dayOfDate = (date: Date): string => date.toISOString().slice(0, 10);

/** The day of booking has no year of its own, and may lie across the new year from the value date. */
function bookedOn({ date, entryDate }: Transaction): string {
  const [valued, booked] = [dayOfDate(date), dayOfDate(entryDate || date)];
  const apart = daysBetween(valued, booked);
  return Math.abs(apart) > 180 ? after(booked, { years: -Math.sign(apart) }) : booked;
}

function lineOf(transaction: Transaction, data: string | undefined): ReadLine {
  const { reference, bankReference, extraDetails, details, structuredDetails: parts } = transaction;
  // Details break at the 65th character, in the middle of a word or a number.
  const joined = details
    .split('\n')
    .map((row) => (row.length === 65 ? row : `${row} `))
    .join('');
  const isCoded = parts?.gvc !== undefined;
  const [, foreignCurrency, foreignAmount] = /\/OCMT\/([A-Z]{3})(\d{1,15},?\d{0,6})/.exec(extraDetails + joined) ?? [];
  return {
    date: bookedOn(transaction),
    amount: amountIn(data, 'The amount of a line'),
    text: [
      isCoded ? joined.replace(/\?2\d/g, '').replace(/\?\d\d/g, ' ') : joined,
      reference.replace(/^(NONREF|EREF)\s*$/, ''),
    ].join(' '),
    name: parts?.NAME ?? (isCoded ? present(parts['32'], parts['33']).join('') : undefined),
    counterAccount:
      parts?.IBAN ?? (isCoded ? parts['31'] : undefined) ?? /\b[A-Z]{2}\d\d[A-Z\d]{11,30}\b/.exec(extraDetails)?.[0],
    bankReference: bankReference.trim() === 'NONREF' ? undefined : bankReference,
    foreignCurrency,
    foreignAmount: foreignAmount && figureIn(foreignAmount.replace(',', '.'), 'An original amount'),
  };
}

function statementOf(statement: Mt940Statement): ReadStatement {
  const dataOf = (tag: number): string[] => statement.tags.filter(({ id }) => id === tag).map(({ data }) => data);
  const lines = dataOf(TAGS.line);
  return {
    format: 'mt940',
    accounts: present(statement.accountIdentification),
    currencies: present(statement.currency),
    reference: statement.number.statement,
    opening: amountIn(dataOf(TAGS.opening)[0], 'The opening balance'),
    closing: amountIn(dataOf(TAGS.closing).at(-1), 'The closing balance'),
    days: [statement.openingBalanceDate, statement.closingBalanceDate].flatMap((date) => (date ? dayOfDate(date) : [])),
    lines: statement.transactions.map((transaction, at) => lineOf(transaction, lines[at])),
  };
}

export function readMt940(text: string): ReadStatement[] {
  // Banks put their own words before each statement, and a dash after it.
  const messages = text
    .replace(/\r\n?/g, '\n')
    .split(/^(?=:20:)/m)
    .filter((message) => message.startsWith(':20:'));
  return messages.flatMap((message) => {
    try {
      return new UncheckedParser().parse(message.split(/^-(?:\}|\W*$)/m)[0] ?? '', true).map(statementOf);
    } catch (error) {
      if (error instanceof Problem) throw error;
      throw refused('unreadable-file', `This MT940 file can't be read. ${messageOf(error).slice(0, 200)}`);
    }
  });
}

import { MAX_IMPORT_ROWS } from '@fairlead/contracts';
import { decimal, type Decimal } from '@fairlead/money';
import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { messageOf } from '../problems/failures';
import { Problem, refused, tooLarge } from '../problems/problem';

/** A number that a spreadsheet stored as one is a `Decimal`. All else is text, as it was typed. */
export type Cell = string | Decimal;

/** One way to see the file as rows: a sheet of a workbook, or a text file split at one delimiter. */
export interface Grid {
  name: string;
  delimiter?: string;
  /** Row n of the spreadsheet is at index n - 1. */
  read(maxRows: number): Cell[][];
}

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_UNPACKED_BYTES = 100 * 1024 * 1024;
/** All that a spreadsheet keeps. Digits past these are noise from binary fractions. */
const SIGNIFICANT_DIGITS = 15;

export async function readWorkbook(file: Buffer): Promise<Grid[]> {
  const isZip = file.toString('latin1', 0, 4) === 'PK\x03\x04';
  return isZip ? readXlsx(file) : readCsv(file);
}

function readCsv(file: Buffer): Grid[] {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(file);
  } catch {
    throw refused('not-utf-8', 'This file is neither UTF-8 text nor xlsx. Save it as "CSV UTF-8" or as xlsx.');
  }

  return DELIMITERS.map((delimiter) => ({
    name: 'CSV',
    delimiter,
    read: (maxRows): Cell[][] =>
      parse(text, {
        delimiter,
        record_delimiter: ['\r\n', '\n', '\r'],
        relax_column_count: true,
        relax_quotes: true,
        ltrim: true,
        to: maxRows,
      }),
  }));
}

function toCell(value: unknown): Cell {
  if (typeof value === 'number') return decimal(value.toPrecision(SIGNIFICANT_DIGITS));
  if (typeof value === 'boolean') return String(value);
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  return typeof value === 'string' ? value : '';
}

async function readXlsx(file: Buffer): Promise<Grid[]> {
  try {
    assertModestWhenUnpacked(file);
    const { default: readSheets } = await import('read-excel-file/node');
    const sheets = await readSheets(file);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      read: (maxRows): Cell[][] => data.slice(0, maxRows).map((row) => row.map(toCell)),
    }));
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw refused('unreadable-file', `This is not a readable xlsx file (${messageOf(error)}). Save it again.`);
  }
}

function assertModestWhenUnpacked(file: Buffer): void {
  let unpacked = 0;
  unzipSync(file, {
    filter: ({ originalSize }) => {
      unpacked += originalSize;
      return false;
    },
  });
  if (unpacked > MAX_UNPACKED_BYTES) {
    throw tooLarge('too-large', `This workbook is too large. Split it into files of up to ${MAX_IMPORT_ROWS} rows.`);
  }
}

import { type EditionDraft, tariffImport } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import {
  assign,
  type BatchOf,
  type Call,
  CodeIndex,
  countsOf,
  Exports,
  havingCode,
  type ImportCounts,
  Imports,
  type Outcome,
  Problem,
  refused,
  type RowOf,
  saveMaster,
  select,
  type StoredRow,
  type StoredRows,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { setEdition } from './editions';
import { TariffEntity } from './tariff.entity';
import { setCurrency } from './tariffs.handlers';

type Kind = typeof tariffImport;
type Row = RowOf<Kind>;

const OF_THE_TARIFF = ['name', 'area', 'currency', 'active'] as const;
const OF_ONE_ROW = ['code', 'validFrom', 'upTo', 'first', 'further'];
const OF_AN_EDITION = tariffImport.columns.filter(({ field }) => ![...OF_THE_TARIFF, ...OF_ONE_ROW].includes(field));

/** What holds for a whole edition may be repeated on each of its rows, or given on one. */
function termsOf(rows: readonly Row[], all: readonly Row[]): Partial<EditionDraft> {
  const terms = OF_AN_EDITION.map(({ field, type }) => {
    const cellOf = (row: Row): string => String(row[field as keyof Row] ?? '');
    const [first, ...others] = rows.filter(cellOf);
    if (!first) return [field, rows[0]?.[field as keyof Row]];
    const differs = (row: Row): boolean =>
      type === 'number' ? !decimal(cellOf(row)).equals(cellOf(first)) : cellOf(row) !== cellOf(first);
    const other = others.find(differs);
    if (!other) return [field, first[field as keyof Row]];
    const detail = `An earlier row of these prices has ${cellOf(first)}. Make them agree.`;
    throw refused('other-heading', detail, `lines.${all.indexOf(other)}.${field}`);
  });
  return Object.fromEntries(terms) as Partial<EditionDraft>;
}

/** The rows of one first day replace all the bands of that edition. */
function importEditions(tariff: TariffEntity, all: readonly Row[]): void {
  const days = [...new Set(all.map(({ validFrom }) => validFrom))];
  for (const validFrom of days.sort((a, b) => (a ?? '').localeCompare(b ?? ''))) {
    const bands = all.filter((row) => row.validFrom === validFrom);
    const terms = termsOf(bands, all);
    try {
      setEdition(tariff, { ...terms, validFrom, bands });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const path = error.errors?.[0]?.path ?? '';
      const [, at = '0', field = path] = /^bands\.(\d+)\.(\w+)$/.exec(path) ?? [];
      throw refused(error.code, error.message, `lines.${all.indexOf(bands[Number(at)] as Row)}.${field}`);
    }
  }
}

function rowsOf(tariff: TariffEntity): StoredRow<Kind>[] {
  const cells = tariff.editions.flatMap((edition) => edition.bands.map((band) => ({ ...tariff, ...edition, ...band })));
  return cells as unknown as StoredRow<Kind>[];
}

@Controller()
export class TariffImportHandlers {
  @Imports(tariffImport)
  async import(batch: BatchOf<Kind>, work: UnitOfWork): Promise<ImportCounts> {
    const existing = new CodeIndex(await work.readToChange(TariffEntity, ...havingCode(batch.column('code'))));
    const outcomes = await batch.acceptDocuments(OF_THE_TARIFF, async (heading, rows): Promise<Outcome> => {
      const { code, name, area, currency, active } = heading;
      const known = existing.get(code);
      const tariff = assign(known ?? assign(new TariffEntity(), { code }), { name, area, active });
      await setCurrency(work, tariff, currency);
      importEditions(tariff, rows);
      await saveMaster(work, tariff);
      return known ? 'updated' : 'created';
    });
    return countsOf(outcomes);
  }

  @Exports(tariffImport)
  async *export(call: Call): StoredRows<Kind> {
    const listed = await select(call.db, TariffEntity).select('record.id').orderBy('record.code').getMany();
    for (const { id } of listed) yield rowsOf(await call.get(TariffEntity, id));
  }
}

import {
  type BankStatement,
  bankStatements,
  type Input,
  type Output,
  type Page,
  type Reconciliation,
} from '@fairlead/contracts';
import { type Decimal, decimal, minorUnitOf, plain, sum, toAmount } from '@fairlead/money';
import {
  assertCompanyWide,
  assign,
  type Call,
  conflict,
  type Context,
  Handles,
  paginateInMemory,
  refused,
  select,
  type Table,
  textOfCell,
  type UnitOfWork,
  usable,
  writeRows,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Any, Between } from 'typeorm';
import { v7 as newId } from 'uuid';
import { BankAccountEntity, BankStatementEntity, BankTransactionEntity } from './bank.entities';
import { type ReadFile, readStatementFile } from './formats/read-file';
import type { ReadLine, ReadStatement } from './formats/read-statement';
import { tableOf } from './formats/sheet';
import { reconcile } from './reconciliation';
import { apartFrom, assertSound, gapsBetween, inTheirOrder, newLinesAmong } from './statement-rules';

type Statements = typeof bankStatements;

const MAX_LAYOUTS = 5;
const SAMPLES = 3;

const totalOf = (lines: readonly BankTransactionEntity[]): Decimal => sum(lines.map(({ amount }) => amount));

/** A statement shows the whole company's money. */
export function openBankAccount(context: Context, id: string): Promise<BankAccountEntity> {
  assertCompanyWide(context.caller, 'work with bank statements');
  return context.get(BankAccountEntity, id);
}

export function statementsOf({ db }: Context, { id }: { id: string }): Promise<BankStatementEntity[]> {
  return select(db, BankStatementEntity, { bankAccountId: id }).getMany();
}

function tidy(text: string | undefined, max: number): string | null {
  return (
    text
      ?.replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, max)
      .replace(/\p{Cs}/gu, '') || null
  );
}

function toTransaction(
  line: ReadLine,
  { id: statementId, bankAccountId }: BankStatementEntity,
  currency: string,
): BankTransactionEntity {
  const isForeign = /^[A-Z]{3}$/.test(line.foreignCurrency ?? '') && line.foreignCurrency !== currency;
  if (decimal(line.amount).decimalPlaces() > minorUnitOf(currency)) {
    throw refused(
      'too-many-decimals',
      `The line of ${line.date} is for ${line.amount}, which is no amount in ${currency}.`,
    );
  }
  return assign(new BankTransactionEntity(), {
    ...{ statementId, bankAccountId, currency, date: line.date },
    amount: toAmount(line.amount, currency),
    name: tidy(line.name, 200),
    counterAccount: tidy(line.counterAccount, 50),
    text: tidy(line.text, 2000) ?? '',
    bankReference: tidy(line.bankReference, 100),
    ...(isForeign && { foreignCurrency: line.foreignCurrency, foreignAmount: line.foreignAmount }),
  });
}

function headOf(read: ReadStatement, fields: Partial<BankStatementEntity>, currency: string): BankStatementEntity {
  const days = [...read.days, ...read.lines.map(({ date }) => date)].sort();
  const [opening, closing] = [read.opening, read.closing].map((balance) => balance && toAmount(balance, currency));
  const reference = tidy(read.reference, 100);
  return assign(new BankStatementEntity(), {
    ...fields,
    format: read.format,
    from: days[0],
    to: days.at(-1),
    reference,
    opening,
    closing,
  });
}

async function linesToAdd(
  work: UnitOfWork,
  statement: BankStatementEntity,
  lines: BankTransactionEntity[],
  stored: BankStatementEntity[],
): Promise<BankTransactionEntity[]> {
  if (lines.length === 0) return [];
  const { bankAccountId, from, to, format } = statement;
  const [apart, formats] = [apartFrom(statement, stored), new Map(stored.map((each) => [each.id, each.format]))];
  const near = await select(work.db, BankTransactionEntity, { bankAccountId, date: Between(from, to) })
    .orderBy('record.id')
    .getMany();
  const known = near.filter(({ statementId }) => !apart.has(statementId));
  const added = newLinesAmong(
    lines.map((line) => ({ ...line, format, line })),
    known.map((line) => ({ ...line, format: formats.get(line.statementId) ?? format })),
  );
  return added.map(({ line }) => line);
}

async function readFile({ id, ...choices }: Input<Statements['import']>, call: Call): Promise<ReadFile> {
  const bank = await openBankAccount(call, id);
  return readStatementFile(await call.readUpload(), choices, bank.sheetLayouts);
}

async function readColumns({ id, ...choices }: Input<Statements['columns']>, call: Call): Promise<Table> {
  const bank = await openBankAccount(call, id);
  return (await tableOf(await call.readUpload(), choices, bank.sheetLayouts)).table;
}

@Controller()
export class StatementHandlers {
  @Handles(bankStatements.list)
  async list(input: Input<Statements['list']>, call: Call): Promise<Page<BankStatement>> {
    const bank = await openBankAccount(call, input.id);
    const statements = await statementsOf(call, bank);
    const gaps = gapsBetween(statements);
    const rows = inTheirOrder(statements).map((statement) => {
      const gap = gaps.get(statement.id);
      return { ...statement, gap: gap ? toAmount(gap.amount, bank.currency) : null };
    });
    return paginateInMemory(rows, input);
  }

  @Handles(bankStatements.columns, readColumns)
  columns(
    _input: Input<Statements['columns']>,
    _work: UnitOfWork,
    { headerRow, headers, columns, top }: Table,
  ): Output<Statements['columns']> {
    const rows = top.filter(({ number }) => number > headerRow).slice(0, SAMPLES);
    return {
      headerRow,
      columns: headers.map((header, at) => ({
        header: tidy(header, 100) ?? '',
        field: columns[at]?.field ?? null,
        samples: rows.flatMap(({ cells }) => tidy(textOfCell(cells[at]), 60) ?? []),
      })),
    };
  }

  @Handles(bankStatements.import, readFile)
  async import(
    { id, fileName }: Input<Statements['import']>,
    work: UnitOfWork,
    { statements, layout }: ReadFile,
  ): Promise<Output<Statements['import']>> {
    const bank = usable(await work.lock(BankAccountEntity, { id }), 'bank account', 'id');
    const { currency } = bank;
    for (const statement of statements) assertSound(statement, bank);
    const stored = await statementsOf(work, bank);
    const gistOf = ({ from, to, opening, closing }: BankStatementEntity): string => [from, to, opening, closing].join();
    const [importId, added] = [newId(), [] as BankTransactionEntity[]];
    let [known, kept] = [0, 0];

    for (const read of statements) {
      const statement = headOf(read, { bankAccountId: id, importId, fileName }, currency);
      const lines = read.lines
        .filter(({ amount }) => Number(amount) !== 0)
        .map((line) => toTransaction(line, statement, currency));
      const fresh = await linesToAdd(work, statement, lines, stored);
      known += lines.length - fresh.length;
      if (fresh.length === 0 && stored.some((other) => gistOf(other) === gistOf(statement))) continue;

      const overlap = plain(totalOf(lines).minus(totalOf(fresh)));
      stored.push(assign(statement, { lineCount: fresh.length, overlap }));
      kept += 1;
      await writeRows(work.db, [statement]);
      await work.saveAll(fresh, 'imported');
      added.push(...fresh);
    }

    const amount = toAmount(totalOf(added), currency);
    if (layout)
      bank.sheetLayouts = [layout, ...bank.sheetLayouts.filter(({ headers }) => headers !== layout.headers)].slice(
        0,
        MAX_LAYOUTS,
      );
    if (kept > 0)
      bank.lastImport = `${added.length} lines of ${amount} ${currency}, through ${inTheirOrder(stored).at(-1)?.to ?? ''}, ${stored.length} statements in all`;
    await work.save(bank, 'imported');
    return { statements: statements.length, added: added.length, known, amount };
  }

  @Handles(bankStatements.takeBack)
  async takeBack(input: Input<Statements['takeBack']>, work: UnitOfWork): Promise<Output<Statements['takeBack']>> {
    assertCompanyWide(work.caller, 'work with bank statements');
    const bank = await work.lock(BankAccountEntity, input);
    const stored = await statementsOf(work, bank);
    const importId = stored
      .map((each) => each.importId)
      .sort()
      .at(-1);
    if (!importId) throw conflict('wrong-state', `${bank.name} has no statement.`);

    const ids = stored.filter((each) => each.importId === importId).map(({ id }) => id);
    const lines = await work.lockAll(BankTransactionEntity, { statementId: Any(ids) });
    const matched = lines.filter(({ status }) => status === 'matched').length;
    if (matched > 0)
      throw conflict('has-follow-up', `${matched} of the latest file's lines are matched. Undo those first.`);
    for (const line of lines) await work.remove(line);
    await work.db.query('DELETE FROM bank_statements WHERE id = ANY($1)', [ids]);
    bank.lastImport = `${lines.length} lines taken back, ${stored.length - ids.length} statements in all`;
    await work.save(bank, 'taken-back');
    return { removed: lines.length };
  }

  @Handles(bankStatements.reconciliation)
  async reconciliation({ id, asOf }: Input<Statements['reconciliation']>, call: Call): Promise<Reconciliation> {
    const bank = await openBankAccount(call, id);
    return reconcile(call, bank, await statementsOf(call, bank), asOf ?? call.today);
  }
}

import {
  type AssetReference,
  budgetImport,
  type BudgetLineDraft,
  budgetMonthFields,
  type MasterReference,
} from '@fairlead/contracts';
import { plain, sum } from '@fairlead/money';
import {
  askForDivisions,
  assetsByCode,
  assign,
  type BatchOf,
  type Call,
  CodeIndex,
  countsOf,
  Exports,
  factsFrom,
  fetchInBatches,
  type FileOf,
  type ImportCounts,
  Imports,
  type Outcome,
  refused,
  type RowOf,
  type StoredRow,
  type StoredRows,
  type UnitOfWork,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Chart } from '../chart/chart';
import { BudgetEntity } from './budget.entity';
import { budgetOwner, gistOfBudget, lockBudgetOf, saveBudget, setBudgetLine } from './budgeting';

type Kind = typeof budgetImport;

interface Owners {
  vessels: CodeIndex<AssetReference>;
  divisions: CodeIndex<MasterReference>;
}

async function lookUpOwners(call: Call, file: FileOf<Kind>): Promise<Owners> {
  const named = await file.mentioned(({ assetCode }) => ({ vessels: assetCode }));
  return { vessels: await assetsByCode(call, named('vessels')), divisions: new CodeIndex(await askForDivisions(call)) };
}

function figuresOf(row: RowOf<Kind>): Omit<BudgetLineDraft, 'accountId'> {
  const cells = budgetMonthFields.map((field) => (row as Record<string, string | null | undefined>)[field]);
  const months = cells.some(Boolean) ? cells.map((cell) => cell ?? '0') : undefined;
  if (!row.amount && !months)
    throw refused('no-amount', 'Give the amount for the year, or those of its months.', 'amount');
  if (row.amount && months && !sum(months).equals(row.amount)) {
    const detail = `The months add up to ${plain(sum(months))}. Make them agree, or empty the amount or the months.`;
    throw refused('months-differ', detail, 'amount');
  }
  return { amount: row.amount ?? undefined, months };
}

const STORED = `
  SELECT budget.division_id, budget.vessel_asset_id, CAST(year AS text) AS year, vessel.code AS "assetCode",
    CASE WHEN budget.vessel_asset_id IS NULL THEN division.code END AS "divisionCode", account.code AS "accountCode", amount, months
  FROM budgets AS budget JOIN budget_lines AS line ON line.document_id = budget.id
  JOIN accounts AS account ON account.id = line.account_id
  LEFT JOIN copied_assets AS vessel ON vessel.id = budget.vessel_asset_id
  LEFT JOIN copied_names AS division ON division.id = budget.division_id`;

@Controller()
export class BudgetImportHandlers {
  /** The budgets that each import has changed so far, which its later batches don't revise a second time. */
  private readonly revised = new WeakMap<UnitOfWork, Set<string>>();

  /** A row sets one account of a budget, and leaves the others as they are. */
  @Imports(budgetImport, lookUpOwners)
  async import(batch: BatchOf<Kind>, work: UnitOfWork, { vessels, divisions }: Owners): Promise<ImportCounts> {
    const { caller } = work;
    const accounts = new CodeIndex((await Chart.read(work)).accounts);
    const opened = new Map<string, { budget: BudgetEntity; before: string }>();

    const outcomes = await batch.accept(async (row, number): Promise<Outcome> => {
      const asset = row.assetCode ? vessels.known(row.assetCode, 'vessel', 'assetCode') : null;
      const division = row.divisionCode ? divisions.known(row.divisionCode, 'division', 'divisionCode') : null;
      const owner = budgetOwner(caller, { asset, division }, asset ? 'assetCode' : 'divisionCode');
      const account = accounts.known(row.accountCode, 'account', 'accountCode');
      const [year, key] = [Number(row.year), [row.year, owner.vesselAssetId ?? owner.divisionId].join()];
      batch.assertFirst(number, `${key} ${account.id}`, 'accountCode');

      const budget =
        opened.get(key)?.budget ??
        (await lockBudgetOf(work, year, owner)) ??
        assign(new BudgetEntity(), { ...owner, year });
      const before = opened.get(key)?.before ?? gistOfBudget(budget);
      const isKnown = budget.lines.some(({ accountId }) => accountId === account.id);
      setBudgetLine(budget, account, figuresOf(row), caller.company.baseCurrency, {
        account: 'accountCode',
        amount: 'amount',
      });
      opened.set(key, { budget, before });
      return isKnown ? 'updated' : 'created';
    });

    const revised = this.revised.get(work) ?? new Set();
    for (const { budget, before } of opened.values()) {
      if (gistOfBudget(budget) === before || budget.lines.some(({ amount }) => !amount)) continue;
      await saveBudget(work, budget, 'Imported', { isSameRevision: revised.has(budget.id) });
      this.revised.set(work, revised.add(budget.id));
    }
    return countsOf(outcomes);
  }

  @Exports(budgetImport)
  async *export(call: Call): StoredRows<Kind> {
    await call.catchUpBriefly(['asset-tree', 'identity-names']);
    const query = factsFrom(call, STORED).select('*').orderBy('year, "assetCode", "divisionCode", "accountCode"');
    withinReach(query, call.caller, 'fact');
    for await (const rows of fetchInBatches<StoredRow<Kind> & { months: string[] }>(call, query)) {
      yield rows.map(({ months, ...row }) => ({
        ...row,
        ...Object.fromEntries(budgetMonthFields.map((field, at) => [field, months[at]])),
      }));
    }
  }
}

import { type QuoteDraft, quoteImport, reaches } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import {
  assign,
  type BatchOf,
  type Call,
  CodeIndex,
  countsOf,
  Exports,
  factsFrom,
  fetchInBatches,
  type ImportCounts,
  Imports,
  type Outcome,
  personOf,
  refused,
  type RowOf,
  type StoredRows,
  type UnitOfWork,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { VendorEntity } from '../vendors/vendor.entity';
import { takeQuote } from './answering.handlers';
import { QuoteRequestEntity, requestLifecycle, type RequestLineEntity } from './quote-request.entity';
import { QuoteEntity, quoteFrom } from './quote.entity';

type Kind = typeof quoteImport;
type Row = RowOf<Kind>;
type Cell = string | number | null | undefined;

/** A stored quote, as the rows so far have changed it. */
interface Answer {
  request: QuoteRequestEntity;
  draft: QuoteDraft;
  isChanged: boolean;
}

const TERMS = ['currency', 'freight', 'discountRate', 'leadDays', 'validUntil', 'reference'] as const;
const FIGURES = ['unitPrice', 'freight', 'discountRate'];

/** Every line that a vendor is asked for, priced or not. The terms stand on the first. */
const ASKED_LINES = `
  SELECT request.number AS "requestNumber", vendor.code AS "vendorCode", line.place AS line, line.item_name AS goods,
    price ->> 'unitPrice' AS "unitPrice", price ->> 'alternative' AS alternative, price ->> 'leadDays' AS "lineLeadDays",
    terms.*, request.division_id, request.vessel_asset_id
  FROM quote_requests request
  JOIN quotes quote ON quote.request_id = request.id
  JOIN vendors vendor ON vendor.id = quote.vendor_id
  CROSS JOIN LATERAL (
    SELECT id, item_name, row_number() OVER (ORDER BY position) AS place FROM quote_request_lines WHERE document_id = request.id
  ) line
  LEFT JOIN LATERAL jsonb_array_elements(quote.prices) price ON price ->> 'lineId' = CAST(line.id AS text)
  LEFT JOIN LATERAL (
    SELECT quote.currency, quote.freight, quote.discount_rate AS "discountRate", quote.lead_days AS "leadDays",
      CAST(quote.valid_until AS text) AS "validUntil", quote.reference
  ) terms ON line.place = 1
  WHERE request.status = 'open'`;

function differs(field: string, typed: Cell, stored: Cell): boolean {
  if (typed === undefined) return false;
  return typed && stored && FIGURES.includes(field)
    ? !decimal(String(typed)).equals(stored)
    : typed !== (stored ?? null);
}

function lineOf({ line: place, goods }: Row, { number, lines }: QuoteRequestEntity): RequestLineEntity {
  const [line, namesake] = (place ? lines.slice(place - 1, place) : lines).filter(
    ({ itemName, itemCode, makerPartNumber }) =>
      [itemName, itemCode, makerPartNumber].some((name) => name?.toLowerCase() === goods.toLowerCase()),
  );
  if (!line)
    throw refused('unknown-line', `${number} does not ask for this${place ? ` on line ${place}` : ''}.`, 'goods');
  if (namesake) throw refused('ambiguous-line', `${number} asks for this twice. Say which line it is.`, 'line');
  return line;
}

function price(answer: Answer, { id: lineId }: RequestLineEntity, row: Row): Outcome {
  const { lines } = answer.draft;
  const stored = lines.find((each) => each.lineId === lineId);
  const typed = { unitPrice: row.unitPrice, leadDays: row.lineLeadDays, alternative: row.alternative };
  const priced = assign({ lineId, ...stored }, typed);
  if (priced.alternative && !priced.unitPrice)
    throw refused('no-price', 'Give the price of what is offered instead.', 'unitPrice');
  if (!stored && !priced.unitPrice) return 'skipped';

  answer.isChanged ||= (['unitPrice', 'leadDays', 'alternative'] as const).some((field) =>
    differs(field, typed[field], stored?.[field]),
  );
  answer.draft.lines = [...lines.filter((each) => each !== stored), priced];
  return stored ? 'updated' : 'created';
}

@Controller()
export class QuoteImportHandlers {
  @Imports(quoteImport)
  async import(batch: BatchOf<Kind>, work: UnitOfWork): Promise<ImportCounts> {
    const vendors = await CodeIndex.load(work, VendorEntity, batch.column('vendorCode'));
    const named = await work.lockAll(QuoteRequestEntity, {
      number: In(batch.column('requestNumber').map((number) => number.toUpperCase())),
    });
    const requests = named.filter((request) => reaches(work.caller, request.describe()));
    const quotes = await work.lockAll(QuoteEntity, { requestId: In(requests.map(({ id }) => id)) });
    const answers = new Map<QuoteEntity, Answer>();

    const outcomes = await batch.accept((row, rowNumber) => {
      const request = requests.find(({ number }) => number === row.requestNumber.toUpperCase());
      if (!request) throw refused('unknown-request', `There is no request ${row.requestNumber}.`, 'requestNumber');
      requestLifecycle.assertCan('quote', request);
      const asked = quotes.filter(({ requestId }) => requestId === request.id);
      const quote = quoteFrom(asked, vendors.known(row.vendorCode, 'vendor', 'vendorCode').id, 'vendorCode');
      const line = lineOf(row, request);
      batch.assertFirst(rowNumber, `${quote.id} ${line.id}`, 'goods');

      const answer = answers.get(quote) ?? { request, draft: { ...quote, lines: quote.prices }, isChanged: false };
      answers.set(quote, answer);
      for (const term of TERMS.filter((each) => row[each] !== null && differs(each, row[each], answer.draft[each]))) {
        batch.assertFirst(rowNumber, `${quote.id} ${term}`, term, 'A quote has only one of these, so make them agree.');
        Object.assign(answer.draft, { [term]: row[term] });
        answer.isChanged = true;
      }
      return price(answer, line, row);
    });

    for (const [{ vendorId }, { request, draft, isChanged }] of answers) {
      // Terms with no price are no answer, and a quote whose prices are all taken out is declined.
      if (!isChanged || draft.lines.length === 0) continue;
      const declined = draft.lines.every(({ unitPrice }) => !unitPrice);
      await takeQuote(work, request, { vendorId, enteredBy: personOf(work.caller) }, { ...draft, declined });
    }
    return countsOf(outcomes);
  }

  @Exports(quoteImport)
  export(call: Call): StoredRows<Kind> {
    const query = factsFrom(call, ASKED_LINES).select('*').orderBy('"requestNumber", "vendorCode", line');
    withinReach(query, call.caller, 'fact');
    return fetchInBatches(call, query);
  }
}

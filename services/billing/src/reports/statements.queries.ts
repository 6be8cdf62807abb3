import {
  type AgeingBand,
  ageingBands,
  financialReports,
  type Input,
  inWords,
  printedDay,
  type Statement,
  type StatementLine,
  type StoredFile,
} from '@fairlead/contracts';
import { sum, toAmount } from '@fairlead/money';
import {
  after,
  type Call,
  Handles,
  pageOfDocumentSql,
  type Period,
  type Printed,
  printedFacts,
  printedFigure,
  printedSums,
  printedTable,
  printForDownload,
  refused,
  type Select,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CustomerEntity } from '../customers/customer.entity';
import { presentParties } from '../invoices/parties';
import { spanInWords } from '../pricing/earning';
import { addressOf, figureColumn, paymentDetails } from '../sending/printed-accounts';
import { ageingTotals, openItems } from './ageing';
import { postingsOf } from './postings';

const MAX_LINES = 2000;

type Asking = Input<typeof financialReports.statement>;
type Account = Statement['accounts'][number];

function postingsOfCustomer(call: Call, id: string, period: Partial<Period>): Select {
  return postingsOf(call, ['receivables'], period).andWhere('posting.party_id = :id', { id });
}

/** An allocation moves nothing on or off the account, so it sums to nothing and is left out. */
async function movementsOf(
  call: Call,
  id: string,
  span: Period,
): Promise<(Omit<StatementLine, 'balance'> & { currency: string })[]> {
  const movements = await postingsOfCustomer(call, id, span)
    .select(['posting.date AS date', 'posting.kind AS kind', 'posting.currency AS currency', 'min(posting.id) AS id'])
    .addSelect(['min(posting.document_number) AS number', `${pageOfDocumentSql('min(posting.document_key)')} AS page`])
    .addSelect(`min(posting.due_on) FILTER (WHERE posting.kind = 'invoice')`, 'dueOn')
    .addSelect('sum(posting.foreign_amount)', 'amount')
    .groupBy('posting.entry_id, posting.date, posting.kind, posting.currency')
    .having('sum(posting.foreign_amount) <> 0')
    .orderBy('posting.date')
    .addOrderBy('min(posting.id)')
    .limit(MAX_LINES + 1)
    .getRawMany<Omit<StatementLine, 'balance'> & { currency: string }>();
  if (movements.length <= MAX_LINES) return movements;
  throw refused('too-many-lines', `A statement holds ${MAX_LINES} lines. Choose a shorter period.`, 'from');
}

async function statementOf({ id, ...period }: Asking, call: Call): Promise<Statement> {
  await call.get(CustomerEntity, id);
  const { to = call.today, from = after(to, { months: -3 }) } = period;
  if (from > to) throw refused('ends-before-start', `Give ${to} or an earlier day.`, 'from');

  const movements = await movementsOf(call, id, { from, to });
  const openings = await postingsOfCustomer(call, id, { to })
    .select('posting.currency', 'currency')
    .addSelect('coalesce(sum(posting.foreign_amount) FILTER (WHERE posting.date < :from), 0)', 'opening')
    .setParameters({ from })
    .groupBy('posting.currency')
    .orderBy('posting.currency')
    .getRawMany<{ currency: string; opening: string }>();

  const accounts: Account[] = [];
  for (const { currency, opening } of openings) {
    let balance = opening;
    const lines = movements
      .filter((movement) => movement.currency === currency)
      .map((movement) => {
        balance = toAmount(sum([balance, movement.amount]), currency);
        return { ...movement, amount: toAmount(movement.amount, currency), balance };
      });
    if (lines.length === 0 && Number(opening) === 0) continue;
    const ageing = await ageingTotals(
      call,
      openItems(call, { side: 'receivables', asOf: to, currency, partyId: id }),
      currency,
    );
    accounts.push({ currency, opening: toAmount(opening, currency), lines, ageing });
  }
  return { from, to, accounts };
}

function printedAccount({ currency, opening, lines, ageing }: Account, from: string): Printed[] {
  const broughtForward = { date: from, kind: 'brought-forward', number: '', dueOn: null, amount: '', balance: opening };
  type Row = typeof broughtForward | StatementLine;
  const bands = (Object.keys(ageingBands) as AgeingBand[]).filter((band) => band !== 'balance');
  return [
    printedTable<Row>(
      [broughtForward, ...lines],
      [
        { header: 'Date', width: 'auto', cell: ({ date }) => printedDay(date) },
        { header: 'Document', cell: ({ kind, number }) => `${inWords(kind)} ${number}` },
        figureColumn('Due', ({ dueOn }) => (dueOn ? printedDay(dueOn) : '')),
        figureColumn(`Amount ${currency}`, ({ amount }) => amount && printedFigure(amount)),
        figureColumn('Balance', ({ balance }) => printedFigure(balance)),
      ],
    ),
    printedSums({ [`Balance ${currency}`]: printedFigure(ageing.balance) }),
    printedFacts(Object.fromEntries(bands.map((band) => [ageingBands[band], printedFigure(ageing[band])]))),
  ];
}

@Controller()
export class StatementQueries {
  @Handles(financialReports.statement)
  statement(input: Asking, call: Call): Promise<Statement> {
    return statementOf(input, call);
  }

  @Handles(financialReports.statementPdf)
  async pdf(input: Asking, call: Call): Promise<StoredFile> {
    const { from, to, accounts } = await statementOf(input, call);
    const { seller, buyer } = await presentParties(call, input.id);
    return printForDownload(call, {
      title: 'Statement',
      number: printedDay(to),
      content: [
        printedFacts({ Customer: addressOf(buyer), Period: spanInWords({ from, to }) }),
        ...accounts.flatMap((account) => printedAccount(account, from)),
        printedFacts({ Balance: accounts.length === 0 && 'Nothing is owed.', 'Pay to': paymentDetails(seller) }),
      ],
    });
  }
}

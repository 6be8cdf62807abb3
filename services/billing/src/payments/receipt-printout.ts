import { inWords, type Payment, printedDay, type Settlement } from '@fairlead/contracts';
import { printedFacts, printedFigure, printedSums, printedTable, type Printout } from '@fairlead/service-kit';
import { figureColumn } from '../sending/printed-accounts';

/** `theirNumbers` gives a vendor's own number for each bill, which is the one that they know it by. */
export function receiptPrintout(
  payment: Payment,
  address: string,
  theirNumbers: ReadonlyMap<string, string>,
): Printout {
  const { number, status, direction, currency, amount, unapplied } = payment;
  const settled = payment.settlements.filter(({ reversedOn }) => !reversedOn);
  const columns = [
    {
      header: 'Set against',
      cell: ({ other }: Settlement) => theirNumbers.get(other?.id ?? '') ?? other?.number ?? '',
    },
    figureColumn<Settlement>('On', ({ date }) => printedDay(date)),
    figureColumn<Settlement>('Amount', (settlement) => printedFigure(settlement.amount)),
  ];

  return {
    title: direction === 'in' ? 'Receipt' : 'Remittance advice',
    number,
    watermark: status === 'reversed' ? 'Reversed' : undefined,
    content: [
      printedFacts({ [direction === 'in' ? 'Received from' : 'Paid to']: address }),
      printedFacts({ Date: printedDay(payment.date), Method: inWords(payment.method), Reference: payment.reference }),
      ...(settled.length > 0 ? [printedTable(settled, columns)] : []),
      printedSums({
        'Kept as credit': Number(unapplied) > 0 && printedFigure(unapplied),
        [`${direction === 'in' ? 'Received' : 'Paid'} ${currency}`]: printedFigure(amount),
      }),
    ],
  };
}

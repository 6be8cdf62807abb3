import type { Payer } from '@fairlead/contracts';
import { decimal, sum, toAmount } from '@fairlead/money';
import { type Context, printedFigure, select, type Select, withinDivisions } from '@fairlead/service-kit';
import { type Earning, oneSum } from '../pricing/earning';
import { HarbourChargeEntity, shareSource } from './harbour-charge.entity';

/** One payer's part of a harbour job, which is billed whole and once. */
export interface Share {
  charge: HarbourChargeEntity;
  payer: Payer;
  source: string;
  /** It has a line for each boat, and none if the job has no price. */
  earning: Earning;
  net: string;
}

/** It is the running sum that is rounded, so the payers' parts come to the amount exactly. */
function partOf(amount: string, payers: readonly Payer[], at: number, currency: string): string {
  const upTo = (count: number): string =>
    toAmount(sum(payers.slice(0, count).map(({ share }) => decimal(amount).times(share).dividedBy(100))), currency);
  return toAmount(decimal(upTo(at + 1)).minus(upTo(at)), currency);
}

function headingOf({ number, job: { order } }: HarbourChargeEntity): string {
  const { shipName, grossTonnage, lengthMetres, from, to, customerReference } = order;
  const size = [
    grossTonnage && `${printedFigure(grossTonnage)} GT`,
    lengthMetres && `${printedFigure(lengthMetres)} m`,
  ];
  const ship = `${shipName} (${size.filter(Boolean).join(', ')})`;
  const parts = [number, customerReference && `your order ${customerReference}`, ship, to ? `${from} to ${to}` : from];
  return parts.filter(Boolean).join(', ');
}

export function sharesOf(charge: HarbourChargeEntity): Share[] {
  const { id: jobId, number: jobNumber, endedOn, price } = charge;
  const { payers } = charge.job.order;
  return payers.map((payer, at) => {
    const source = shareSource(jobId, payer.customerId);
    const currency = price?.currency ?? '';
    const lines = (price?.boats ?? []).map(({ assetId, assetName, when, working, net }) => {
      const part = payers.length > 1 ? ` Your share is ${payer.share}% of ${printedFigure(net)}.` : '';
      const description = `${headingOf(charge)}. ${[assetName, when].filter(Boolean).join(', ')}: ${working}.${part}`;
      return { ...oneSum('tariff', description, partOf(net, payers, at, currency)), assetId, assetName };
    });
    const net = toAmount(sum(lines.map(({ unitPrice }) => unitPrice)), currency);
    return { charge, payer, source, net, earning: { source, date: endedOn ?? '', jobId, jobNumber, lines } };
  });
}

/** The charges that the caller, if there is one, may see. */
export function chargesInReach({ db, callerIfAny }: Context): Select<HarbourChargeEntity> {
  const query = select(db, HarbourChargeEntity);
  if (callerIfAny) withinDivisions(query, callerIfAny, 'record.division_id');
  return query;
}

/** Narrows charges to those that have a share which no invoice holds, the oldest first. */
export function withUnbilledShares(query: Select<HarbourChargeEntity>): Select<HarbourChargeEntity> {
  const unbilled = `SELECT FROM unnest(record.sources) AS share
    WHERE NOT EXISTS (SELECT FROM billed_sources WHERE source = share)`;
  return query
    .andWhere(`record.ended_on IS NOT NULL AND EXISTS (${unbilled})`)
    .orderBy('record.ended_on')
    .addOrderBy('record.number');
}

import type { FieldWording } from '../platform/field-wording';
import type { HarbourOrder } from './harbour-order';
import type { Job } from './job';

function overrideInWords({ by, reason }: NonNullable<Job['override']>): string {
  return `${by.name}: ${reason}`;
}

function orderInWords(order: HarbourOrder): string {
  const { shipName, grossTonnage, lengthMetres, startsAt, minutes, boats, payers } = order;
  const facts = [
    ...[shipName, grossTonnage && `${grossTonnage} GT`, lengthMetres && `${lengthMetres} m`],
    `${boats} × ${minutes} min from ${startsAt.slice(0, 16).replace('T', ' ')} UTC`,
    ...[order.tariffName, order.customerReference],
    ...payers.map(({ customerName, share }) => `${customerName} pays ${share}%`),
    order.cancellationWaived && 'no charge for cancelling',
  ];
  return facts.filter(Boolean).join(', ');
}

export const jobFields: FieldWording = { of: ['job'], fields: { override: overrideInWords, harbour: orderInWords } };

import { type ImportKind, importKinds } from '@fairlead/contracts';
import { areaFeatures } from '../../areas';
import { type ImportOffer, importSteps } from '../../shared/routing/feature';

export interface Entry extends Pick<ImportOffer, 'step' | 'order'> {
  kind: ImportKind;
  /** The address of the list that shows its records. */
  list?: string;
  summary?: string;
}

const offers = areaFeatures.flatMap(({ imports = [] }) => imports);

function entryOf(kind: ImportKind): Entry {
  const offer = offers.find((each) => each.kind === kind.name);
  return offer ? { ...offer, kind, list: `/dashboard/${offer.path}` } : { kind, step: 'Other records', order: 0 };
}

export const entries = importKinds.map(entryOf).sort((a, b) => a.order - b.order);

export const steps = importSteps.map((title) => ({ title, entries: entries.filter(({ step }) => step === title) }));

import {
  certificateTypes,
  marineRules,
  permits,
  type PermitStatus,
  permitTypes,
  ranks,
  shipCertificates,
  shipCertificateTypes,
  vessels,
} from '@fairlead/contracts';
import { FOR_EVER } from '@fairlead/rules';
import { type CopyView, NotKept } from '../copy/copy-view';
import { asMaster, keptDocuments, keptList } from '../copy/kept-list';
import { answer, gather, keptAnswer } from '../copy/kept-part';

export const keptFleet = keptList({
  name: 'vessels',
  ...vessels,
  ...asMaster('vessel'),
  collect: (reader) => Promise.resolve(reader.vessels),
  answers: (part) => [
    answer(vessels.ofAsset, ({ id }, copy) => {
      const vessel = copy.rows(part).find(({ assetId }) => assetId === id);
      if (!vessel) throw new NotKept();
      return vessel;
    }),
  ],
});

export const keptMarineRules = keptAnswer('marine-rules', marineRules.get);
export const keptPermitTypes = keptAnswer('permit-types', permitTypes.list);
export const keptRanks = keptList({ name: 'ranks', ...ranks });
export const keptCertificateTypes = keptList({ name: 'certificate-types', ...certificateTypes });
export const keptShipCertificateTypes = keptList({ name: 'ship-certificate-types', ...shipCertificateTypes });

/** A paper runs out on its day, whether shore is heard from or not. */
export function lapsedAboard<Paper extends { status: string; expiresOn: string | null }>(
  paper: Paper,
  { today }: CopyView,
): Paper {
  const hasLapsed =
    paper.expiresOn !== null && paper.expiresOn < today && !['renewed', 'withdrawn'].includes(paper.status);
  return hasLapsed ? { ...paper, status: 'expired' } : paper;
}

export const keptShipCertificates = keptList({
  name: 'ship-certificates',
  ...shipCertificates,
  collect: (reader) =>
    gather(reader.vessels, ({ id }) => reader.list(shipCertificates.list, { vesselId: id, current: true })),
  present: lapsedAboard,
  searched: ({ title, number, vesselName }) => [title, number, vesselName],
  filters: { current: (_row, current) => current },
  sorts: { expiresOn: ({ expiresOn }) => expiresOn ?? FOR_EVER },
  hit: ({ title, number }) => ({ type: 'ship-certificate', label: title, detail: number }),
});

const RUNNING: PermitStatus[] = ['requested', 'approved', 'active', 'suspended'];

export const keptPermits = keptDocuments({
  name: 'permits',
  ...permits,
  collect: (reader) => gather(reader.vessels, ({ id }) => reader.list(permits.list, { vesselId: id, open: true })),
  present: (permit, { now }) =>
    RUNNING.includes(permit.status) && permit.endsAt <= now ? { ...permit, status: 'expired' as const } : permit,
  searched: ({ number, title }) => [number, title],
  filters: { open: ({ status, inside }, open) => (status !== 'expired' || inside.length > 0) === open },
  hit: ({ number, title }) => ({ type: 'permit', label: number, detail: title }),
});

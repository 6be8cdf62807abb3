import {
  contracts,
  customerSigning,
  jobLogs,
  jobs,
  signingLinks,
  signOffs,
  sites,
  vetting,
  vettingLinks,
  VettingSection,
} from '@fairlead/contracts';
import { ships } from './facts/fleet';
import type { Sample } from './sample';

const DRAWING = 'M20 70L45 25L55 72L80 30L88 68L110 45L125 62L150 40L170 64L200 48L275 52';

/** The customer of this tug pays only for what their site manager has signed. */
const SIGNED_FOR = 'AVO';

const tokenOf = ({ url }: { url: string | null }): string => url?.split('#')[1] ?? '';

/** Her logger calls at both ends of her route, so her day's log is proposed. */
async function placeSites({ admin, accountant }: Sample, jobId: string): Promise<void> {
  const route = ships.find(({ code }) => code === SIGNED_FOR)?.route ?? [];
  const [home, works] = [route[0], route.at(-1)].map((point) => ({
    latitude: String(point?.[0]),
    longitude: String(point?.[1]),
    radiusMetres: '1500',
  }));
  await admin.call(sites.create, { code: 'OUTER', name: 'Outer harbour', ...home });
  const { id: siteId } = await admin.call(sites.create, { code: 'ANCHORAGE', name: 'Deep-water anchorage', ...works });
  await accountant.call(jobs.update, { id: jobId, siteId });
}

/** Her days are signed up to the last few. One of those is disputed through a link, and one waits behind another. */
async function takeSignatures(sample: Sample): Promise<void> {
  const { accountant, masterOf, diary, ids } = sample;
  const assetId = ids.asset(SIGNED_FOR);
  const [job] = (await accountant.call(jobs.list, { assetId, status: 'active' })).items;
  if (!job?.contractId) throw new Error(`${SIGNED_FOR} is on no job of a contract.`);
  const jobId = job.id;
  await placeSites(sample, jobId);
  await accountant.call(contracts.update, { id: job.contractId, signatureRequired: true });

  const [, waiting, disputed] = (await accountant.call(jobLogs.list, { assetId, jobId })).items;
  const { statement } = await accountant.call(signOffs.standing, { id: jobId });
  const parts = statement.parts.filter(({ date }) => date < (disputed?.date ?? ''));
  const representative = { name: 'J. Duinkerke', position: 'Site manager' };
  await diary.asOn(-3, () =>
    masterOf(SIGNED_FOR).call(signOffs.sign, {
      jobId,
      ...representative,
      drawing: DRAWING,
      statement: { ...statement, parts },
    }),
  );

  await accountant.call(signingLinks.create, { jobId, logId: waiting?.id });
  const token = tokenOf(await accountant.call(signingLinks.create, { jobId, logId: disputed?.id }));
  const shown = await accountant.call(customerSigning.open, { token });
  const comment = 'Our records have her leaving the anchorage an hour earlier.';
  await accountant.call(customerSigning.dispute, { token, statement: shown.statement, ...representative, comment });
}

async function sharePapers({ crewing, ids }: Sample): Promise<void> {
  const link = await crewing.call(vettingLinks.create, {
    vesselId: ids.vessel(SIGNED_FOR),
    sharedWith: "The charterer's marine assurance",
    sections: VettingSection.options,
  });
  await crewing.call(vetting.open, { token: tokenOf(link) });
  await crewing.call(vettingLinks.create, {
    vesselId: ids.vessel('TUR'),
    sharedWith: 'Our broker',
    sections: ['particulars', 'certificates'],
  });
}

export async function enterProof(sample: Sample): Promise<void> {
  await takeSignatures(sample);
  await sharePapers(sample);
}

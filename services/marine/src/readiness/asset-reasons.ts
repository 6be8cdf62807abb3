import { assetStanding, type Finding, pages, type Reason } from '@fairlead/contracts';
import { type Call, ignoreOutage, type Period } from '@fairlead/service-kit';
import type { VesselEntity } from '../vessels/vessel.entity';
import type { CurrentResults } from './kept-results';

const REMEDIES: Record<Finding['code'], string> = {
  uninsured: 'Add a policy',
  'insurance-gap': 'Close the gap',
  'fitness-certificate-missing': 'Add the certificate',
  'fitness-certificate-expired': 'Renew it',
  'critical-maintenance-overdue': 'Open the work order',
  'critical-defect': 'Open the defect',
  'out-of-service': 'Open the asset',
  'in-project': 'Open the project',
};

export function toReason(finding: Finding): Reason {
  return { ...finding, area: 'asset', remedy: REMEDIES[finding.code] };
}

export function notChecked(range: Period, cause = 'the assets service is not answering'): Reason {
  const message = `Insurance, fitness certificates and critical equipment can't be checked: ${cause}.`;
  return { ...range, code: 'not-checked', area: 'asset', message, page: pages.services, remedy: 'See the services' };
}

/** What assets knows against each vessel. No answer is a reason too. */
export async function assetReasons(
  call: Call,
  vessels: VesselEntity[],
  range: Period,
  kept?: CurrentResults,
): Promise<(vessel: VesselEntity) => Reason[]> {
  const ids = vessels.map(({ assetId }) => assetId);
  const ask = (): Promise<Record<string, Finding[]>> => call.ask(assetStanding.findingsOfMany, { ids, ...range });
  const findings = await (kept?.ofAssets(['many assets', ids, range], ask) ?? ask()).catch(ignoreOutage);
  return ({ assetId }) => {
    if (!findings) return [notChecked(range)];
    return findings[assetId]?.map(toReason) ?? [notChecked(range, 'her asset has not been registered yet')];
  };
}

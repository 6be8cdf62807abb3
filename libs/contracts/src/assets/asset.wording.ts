import type { FieldWording } from '../platform/field-wording';
import { noticeTemplate } from '../platform/notices';
import { inWords } from '../platform/sheets';
import type { PendingChange } from './asset';

function changeInWords({ askedBy, what, reason }: PendingChange): string {
  return `${askedBy.name} asks to ${what}: ${reason}`;
}

export const assetFields: FieldWording = {
  of: ['asset'],
  fields: { criticality: inWords, pendingChange: changeInWords },
};

export const assetSettingsFields: FieldWording = {
  of: ['asset-settings'],
  fields: { vesselCover: (kinds: string[]) => kinds.map(inWords).join(', ') },
};

interface Asked {
  label: string;
  change: PendingChange;
}

export const assetNotices = {
  changeAsked: noticeTemplate('asset.change-asked', 'approval-waiting', ({ label, change }: Asked) => ({
    title: `A change of ${label} needs approval`,
    detail: changeInWords(change),
  })),
  changeDecided: noticeTemplate(
    'asset.change-decided',
    'approval-decided',
    ({ label, change, isApproved }: Asked & { isApproved: boolean }) => ({
      title: `Your change of ${label} was ${isApproved ? 'approved' : 'rejected'}`,
      detail: changeInWords(change),
    }),
  ),
};

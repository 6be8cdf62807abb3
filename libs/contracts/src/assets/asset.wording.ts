import type { FieldWording } from '../platform/field-wording';
import { noticeTemplate } from '../platform/notices';
import { inWords } from '../platform/sheets';
import type { PendingChange } from './asset';

export interface AskedChange extends Omit<PendingChange, 'what'> {
  /** What it is to be moved to. */
  parentLabel?: string;
  /** Release 0.1.0 stored the change in words, and no `parentLabel`. */
  what?: string;
}

export function wishOf({ what, criticality, move, parentLabel, retireOn, dropsCover }: AskedChange): string {
  const wishes = [
    criticality && `make its criticality ${criticality}`,
    move && (parentLabel ? `move it to ${parentLabel}` : 'take it off her'),
    retireOn && 'retire it',
    dropsCover && `let it go without ${inWords(dropsCover).toLowerCase()} cover`,
  ];
  return what ?? wishes.filter(Boolean).join(' and ');
}

function changeInWords(change: AskedChange): string {
  return `${change.askedBy.name} asks to ${wishOf(change)}: ${change.reason}`;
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
  change: AskedChange;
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

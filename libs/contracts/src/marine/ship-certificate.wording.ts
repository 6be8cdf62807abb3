import { printedDay } from '../platform/days-in-words';
import type { FieldWording } from '../platform/field-wording';
import { noticeTemplate } from '../platform/notices';
import { inWords } from '../platform/sheets';
import type { Survey } from './ship-certificates';

function surveysInWords(surveys: Survey[]): string {
  return surveys.map(({ kind, date }) => `${inWords(kind)} on ${printedDay(date)}`).join(', ');
}

export const shipCertificateFields: FieldWording = {
  of: ['ship-certificate', 'ship-certificate-type'],
  fields: { intermediateWindow: inWords, surveys: surveysInWords },
};

type Withdrawn = Record<'title' | 'vesselName' | 'by' | 'reason', string>;

export const shipCertificateNotices = {
  withdrawn: noticeTemplate(
    'ship-certificate.withdrawn',
    'approval-waiting',
    ({ title, vesselName, by, reason }: Withdrawn) => ({
      title: `${vesselName} is without her ${title}: replace it, or agree that she no longer needs it`,
      detail: `${by} withdrew it: ${reason}`,
    }),
  ),
};

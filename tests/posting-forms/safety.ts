import { nonConformities, pages, safetyReports } from '@fairlead/contracts';
import { admin, sea } from '../journeys/set-up';
import { CHANGE, type PostingForm, totalOf } from './posting-form';
import { colleague } from './set-up';

/** The figure is the record's title. */
async function titled(page, { list, create }, fields) {
  const { id: vesselId } = await sea.vessel();
  return {
    path: page(`new?vesselId=${vesselId}`),
    total: async () => totalOf(await admin.all(list, { vesselId }), ({ title }) => title),
    meanwhile: () => colleague.call(create, { vesselId, title: '1', ...fields }),
  };
}

export const safetyForms: PostingForm[] = [
  {
    name: 'a safety report',
    command: safetyReports.create,
    figure: 'What happened',
    submit: 'File the report',
    arrange: () => titled(pages.safetyReport, safetyReports, {}),
  },
  {
    name: 'a finding',
    command: nonConformities.create,
    figure: 'What was found',
    submit: 'Raise the finding',
    correction: CHANGE,
    arrange: () => titled(pages.nonConformity, nonConformities, { source: 'class', grade: 'minor' }),
  },
];

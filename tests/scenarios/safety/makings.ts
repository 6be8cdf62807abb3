import { formTemplates, permits } from '@fairlead/contracts';
import { admin, fitter } from './set-up';

export const check = (key, more = {}) => ({ key, type: 'yes-no', text: `Check ${key}`, failing: ['no'], ...more });

export const answering = (values) => Object.entries(values).map(([key, value]) => ({ key, value }));

let built = 0;

export async function published(questions, fields = {}) {
  const { id } = await admin.call(formTemplates.create, {
    code: `F${++built}`,
    name: `Form ${built}`,
    questions,
    ...fields,
  });
  return admin.call(formTemplates.publish, { id });
}

export const graded = () => published([check('a', { finding: 'minor' }), check('b', { finding: 'major' })]);

export async function approvedPermit(vessel, fields) {
  const { id, checklist } = await fitter.call(permits.create, { vesselId: vessel.id, title: 'Work', ...fields });
  await fitter.call(permits.check, { id, answers: checklist.map(() => 'yes') });
  await fitter.call(permits.request, { id });
  return (await admin.call(permits.approve, { id })).id;
}

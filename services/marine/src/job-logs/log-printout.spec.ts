import { printedLog } from './log-printout';

const on = (name) => ({ jobId: name, jobNumber: `JOB-${name}` });
const log = {
  assetName: 'Skua',
  date: '2026-06-10',
  dayMinutes: 1440,
  activities: [
    { from: '00:00', to: '12:00', minutes: 720, activity: 'working', remark: 'Our barge', ...on('ours') },
    { from: '12:00', to: '24:00', minutes: 720, activity: 'standby', remark: 'Their rig', ...on('theirs') },
  ],
  quantities: [{ name: 'Their cement', quantity: '40', unit: 't', ...on('theirs') }],
  dials: [],
  remarks: 'Their agent came aboard',
  fuel: { grade: 'diesel', density: '0.85', received: '10000', price: '0.8123', burnt: '3600', delivered: '0' },
  tank: { opening: '42000', difference: null, closing: '48400' },
};

test("a customer's copy tells nothing of another job, or of the price of fuel", () => {
  const [whole, copy] = [printedLog(log), printedLog(log, ['ours'])].map((printed) => JSON.stringify(printed));

  expect(whole).toMatch(/JOB-theirs.*Their rig.*Their cement.*Their agent/);
  expect(copy).toMatch(/JOB-ours.*Our barge.*Other work.*48,400 L.*9\.810 t/);
  expect(copy).not.toMatch(/their|standby|8123/i);
});

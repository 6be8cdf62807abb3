import {
  assets,
  certificateTypes,
  compliance,
  crewDocuments,
  nonConformities,
  readiness,
  requirements,
  restHours,
  shipCertificates,
  workOrders,
} from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { Client } from 'pg';
import { type Port, travelTo } from './port';

const TODAY = '2031-06-02';
/** NATS picks a replica at random, so this many all but certainly meet both. */
const ASKINGS = 8;

export function keptResultStories(port: Port) {
  beforeEach(() => travelTo(port, `${TODAY}T09:00:00Z`));

  const askOften = async (ask) => [...new Set(await Promise.all(Array.from({ length: ASKINGS }, ask)))];
  /** Her first reason on the board, or "ready". Each call also leaves it kept on the replicas. */
  const onBoard = ({ name }, day = TODAY) =>
    askOften(async () => {
      const { items } = await port.given.admin.call(readiness.board, { q: name, from: day, to: day });
      const { ready, firstReason } = items.find((row) => row.name === name);
      return ready ? 'ready' : firstReason.code;
    });
  const onHub = (q, asker = port.given.admin) =>
    askOften(async () => (await asker.call(compliance.findings, { q })).items.map(({ code }) => code).join(' '));

  async function readyVessel(name) {
    const { sea } = port;
    const [vessel, hand] = [await sea.soundVessel(['AB'], { name }), await sea.qualified('AB', ['MEDICAL'])];
    const medical = await sea.document(hand, 'MEDICAL');
    await sea.trip(hand, vessel, [TODAY, '2031-06-30']);
    expect([await onBoard(vessel), await onHub(name)]).toEqual([['ready'], ['']]);
    return { vessel, hand, medical };
  }

  const changes = {
    'document-missing': ({ medical }) =>
      port.given.admin.call(crewDocuments.withdraw, { id: medical.id, reason: 'Lost' }),
    'certificate-missing': async ({ vessel }) => {
      const [{ id }] = await port.given.admin.all(shipCertificates.list, { vesselId: vessel.id });
      await port.given.admin.call(shipCertificates.withdraw, { id, reason: 'By the flag' });
    },
    'too-few-holders': async ({ vessel }) => {
      const typeId = await port.sea.type('GMDSS');
      await port.given.admin.call(requirements.create, { vesselId: vessel.id, typeId, atLeast: 1 });
    },
    'major-non-conformity': ({ vessel }) => {
      const finding = { source: 'class', grade: 'major', title: 'Hull', dueOn: '2031-06-20' };
      return port.given.admin.call(nonConformities.create, { ...finding, vesselId: vessel.id });
    },
    'critical-defect': ({ vessel: { assetId } }) =>
      port.given.admin.call(workOrders.reportDefect, { assetId, title: 'Leak', priority: 'urgent' }),
    'out-of-service': ({ vessel }) =>
      port.given.admin.call(assets.update, { id: vessel.assetId, status: 'out-of-service' }),
  };

  test.each(Object.keys(changes))('%s shows at the very next reading, on either replica', async (code) => {
    const made = await readyVessel(`Kept-${Object.keys(changes).indexOf(code)}`);
    await changes[code](made);
    expect([await onBoard(made.vessel), await onHub(made.vessel.name)]).toEqual([
      [code],
      [expect.stringMatching(code)],
    ]);
  });

  test("a rule for the whole fleet, and a seafarer's trip on another vessel, both count", async () => {
    const { given, sea } = port;
    const { vessel, hand } = await readyVessel('Kept-shared');
    const { id } = await given.admin.call(certificateTypes.create, { code: 'NEW', name: 'New', category: 'safety' });
    expect(await onBoard(vessel)).toEqual(['ready']);
    const rule = await given.admin.call(requirements.create, { typeId: id });
    expect(await onBoard(vessel)).toEqual(['document-missing']);
    await given.admin.call(requirements.remove, { id: rule.id });

    const other = await sea.soundVessel();
    expect(await onBoard(vessel)).toEqual(['ready']);
    await sea.trip(hand, other, ['2031-05-01', '2031-05-20'], { status: 'signed-on' });
    expect(await onBoard(vessel)).not.toContain('ready');
  });

  test('a new day counts, though nothing was written', async () => {
    const { given, sea } = port;
    const [vessel, hand] = [await sea.soundVessel(['AB'], { name: 'Kept-day' }), await sea.qualified('AB')];
    await sea.trip(hand, vessel, ['2031-06-01', TODAY], { status: 'signed-on' });
    await given.admin.call(restHours.recordDays, { id: hand.id, days: [{ date: '2031-06-01', work: [] }] });
    expect([await onBoard(vessel, '2031-06-04'), await onHub('Kept-day')]).toEqual([['manning-short'], ['']]);

    await travelTo(port, '2031-06-03T09:00:00Z');
    expect(await onBoard(vessel, '2031-06-04')).toEqual(['ready']);
    expect(await onHub('Kept-day')).toEqual(['crew-overstay rest-missing']);
  });

  test('a change that commits after a later one counts, and folding the changes loses none', async () => {
    const { product } = port.given;
    const { vessel, medical } = await readyVessel('Kept-late');
    const slow = new Client(product.servers.postgres.url);
    await slow.connect();
    try {
      await slow.query('BEGIN');
      await slow.query('UPDATE marine.crew_documents SET withdrawn = true WHERE id = $1', [medical.id]);
      await port.sea.certificate(vessel, 'OPERATING', { neverExpires: true });
      await product.queueJob('marine', 'fold-fleet-changes');
      const rows = () => product.sql('SELECT FROM marine.fleet_changes WHERE subject_id = $1', [vessel.id]);
      await eventually(async () => expect(await rows()).toHaveLength(1));
      expect(await onBoard(vessel)).toEqual(['ready']);
      await slow.query('COMMIT');
    } finally {
      await slow.end();
    }
    expect(await onBoard(vessel)).toEqual(['document-missing']);
  });

  test('what was kept for one caller is not shown to another who may see less', async () => {
    const { vessel, medical } = await readyVessel('Kept-private');
    const { assetId } = await port.sea.soundVessel();
    const master = await port.given.member('master', [], [assetId]);
    await changes['document-missing']({ medical });
    expect([await onHub(vessel.name), await onHub(vessel.name, master)]).toEqual([['document-missing'], ['']]);
  });

  test('with the assets service down, nothing that was kept says ready', async () => {
    const { vessel } = await readyVessel('Kept-away');
    const process = port.given.product.processOf('assets');
    await process.stop('SIGKILL');
    try {
      expect([await onBoard(vessel), await onHub('not answering')]).toEqual([['not-checked'], ['not-checked']]);
    } finally {
      await process.startAgain();
    }
    await eventually(async () => expect(await onBoard(vessel)).toEqual(['ready']));
  });
}

import { setTimeout as delay } from 'node:timers/promises';
import { keepBooks, openBooks } from './books';
import { enterCustomFields } from './custom-fields';
import { quoteForACharter } from './customer-quotes';
import { Diary, FIRST_DAY } from './diary';
import { COMPANY } from './facts/company';
import { enterHarbourWork } from './harbour';
import { foundCompany, signInStaff } from './moving-in/company';
import { enterCover } from './moving-in/cover';
import { enterCrew } from './moving-in/crew';
import { fileDocuments } from './moving-in/documents';
import { enterFleet, enterShipPapers } from './moving-in/fleet';
import { enterParties } from './moving-in/parties';
import { enterStores } from './moving-in/stores';
import { enterProof } from './proof';
import { enterSafety } from './safety';
import type { LoadedSample, Sample } from './sample';
import { enterSparesAndDocking } from './spares-and-docking';
import { Tally } from './tally';
import { enterTelemetry } from './telemetry';
import { leaveLooseEnds } from './today';
import { planBuying } from './year/buying';
import { planCharters } from './year/charters';
import { planInvoicing } from './year/invoicing';
import { planMaintenance } from './year/maintenance';
import { planPermits } from './year/permits';
import { planStorekeeping } from './year/storekeeping';

/** Scheduled work rests while the clock is set back. A job that was queued just before has ended by then. */
const SCHEDULERS_ROUND_MS = 2000;

/** A product in this process, whose company is yet to be set up. */
interface Destination {
  url: string;
  mqttUrl: string;
  setUpToken: string;
  interruption: AbortSignal;
}

/** Enters the sample company through the HTTP API and MQTT, as its staff and its devices would have. */
export async function loadSample({ url, mqttUrl, setUpToken, interruption }: Destination): Promise<LoadedSample> {
  const began = performance.now();
  const report = (percent: number, step: string): void => {
    interruption.throwIfAborted();
    console.log(`${String(Math.round(percent)).padStart(4)}%  ${step}`);
  };
  const [diary, tally] = [new Diary(), new Tally()];
  console.log(`\nLoading ${COMPANY.name}. This takes a minute or two, and only the first time.\n`);

  report(0, 'Staff, vessels and their equipment, vendors, customers and items');
  const { accounts, ids } = await diary.asOn(FIRST_DAY, async () => {
    const { admin, division, enrol } = await foundCompany(url, setUpToken);
    const fleet = await enterFleet(admin, diary, division);
    const parties = await enterParties(admin, diary);
    const stores = await enterStores(admin, diary, tally);
    const { accounts, user } = await enrol(fleet.asset);
    return { accounts, ids: { user, division, ...fleet, ...parties, ...stores } };
  });

  // A token from the present holds on every day of the past.
  const sample: Sample = { ...(await signInStaff(url, accounts)), diary, ids, tally };
  report(8, 'Certificates, insurance, crew, trips and hours of rest');
  const scheduledJobsHaveRun = delay(SCHEDULERS_ROUND_MS);
  await enterShipPapers(sample);
  await enterCover(sample);
  await enterCrew(sample);
  await scheduledJobsHaveRun;

  await diary.asOn(FIRST_DAY, async () => {
    await openBooks(sample);
    await planMaintenance(sample);
    await planInvoicing(sample, await planCharters(sample));
    for (const plan of [planBuying, planStorekeeping, planPermits]) plan(sample);
  });
  await diary.live((day) => {
    interruption.throwIfAborted();
    const time = diary.time(day).setLocale('en');
    if (time.day !== 1) return;
    report(
      90 - (70 * day) / FIRST_DAY,
      `Orders, stock, maintenance, jobs and invoices of ${time.toFormat('MMMM yyyy')}`,
    );
  });

  report(91, "Telemetry, documents, and what is on everyone's desk today");
  const tokens = await enterTelemetry(sample, mqttUrl);
  await fileDocuments(sample);
  await keepBooks(sample);
  await enterSafety(sample);
  await quoteForACharter(sample);
  await leaveLooseEnds(sample);
  await enterSparesAndDocking(sample);
  await enterHarbourWork(sample);
  await enterProof(sample);
  await enterCustomFields(sample);

  report(100, `Loaded in ${Math.round((performance.now() - began) / 1000)} s`);
  const signIns = accounts.filter(({ role }, index) => accounts.findIndex((other) => other.role === role) === index);
  return { today: diary.time(0).toMillis(), signIns, tokens };
}

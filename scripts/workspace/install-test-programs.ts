import {
  ensureChromium,
  ensureMosquitto,
  ensureMosquittoPub,
  ensureNats,
  ensurePostgres,
  offerHeadlessShell,
  offerS3Server,
  SetUpError,
} from '@fairlead/servers';

/** Run once before the tests, so that no two of them install the same program, and questions reach the terminal. */
async function installTestPrograms(): Promise<void> {
  // These two are needed even where Docker answers, for the tests of `fairlead start`.
  await ensurePostgres();
  await ensureNats();
  await ensureChromium();
  await offerHeadlessShell();
  await ensureMosquitto();
  await ensureMosquittoPub();
  await offerS3Server();
}

installTestPrograms().catch((error: unknown) => {
  console.error(error instanceof SetUpError ? error.message : error);
  process.exitCode = 1;
});

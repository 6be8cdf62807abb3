import type { Operation } from '@fairlead/contracts';
import { notifyOfProblem } from '../feedback/notices';
import { sendSignedIn } from './session';
import { store } from './store';

/** A plain link could not carry the access token, so the file is fetched and then handed to the browser. */
export async function download(operation: Operation, input: object, fileName: string): Promise<void> {
  const outcome = await sendSignedIn(store, { operation, input });
  if ('error' in outcome) return notifyOfProblem(outcome.error);

  try {
    const href = URL.createObjectURL(await outcome.data.blob());
    Object.assign(document.createElement('a'), { href, download: fileName }).click();
    URL.revokeObjectURL(href);
  } catch (error) {
    notifyOfProblem(error);
  }
}

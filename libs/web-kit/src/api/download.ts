import type { Operation } from '@fairlead/contracts';
import { notifyOfProblem } from '../feedback/notices';
import { noAnswer } from './problem';
import { sendSignedIn } from './session';
import { store } from './store';

/** A plain link could not carry the access token, so the file is fetched and then handed to the browser. */
export async function download(operation: Operation, input: object, fileName: string): Promise<void> {
  const outcome = await sendSignedIn(store, { operation, input });
  const file = 'data' in outcome && (await outcome.data.blob().catch(() => undefined));
  if (!file) {
    notifyOfProblem('error' in outcome ? outcome.error : noAnswer);
    return;
  }

  const href = URL.createObjectURL(file);
  saveFrom(href, fileName);
  URL.revokeObjectURL(href);
}

/** With no name, the file gets the one that the server gives. */
export function saveFrom(href: string, fileName = ''): void {
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
}

import { once } from 'node:events';
import { join } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';

/** Loading PDF.js takes longer than reading a document, so its thread is kept for the file's next one. */
const KEPT_MS = 60_000;

let reader: { thread: Worker; idle: NodeJS.Timeout } | undefined;

function keptReader(): Worker {
  if (!reader) {
    const thread = new Worker(join(__dirname, 'pdf-text.mjs'));
    const end = (): void => {
      reader = undefined;
      void thread.terminate();
    };
    reader = { thread, idle: setTimeout(end, KEPT_MS).unref() };
    thread.unref();
  }
  reader.idle.refresh();
  return reader.thread;
}

async function read(pdf: ArrayBuffer | Uint8Array, isPlaced = false): Promise<string> {
  const { port1: answers, port2: answerOn } = new MessageChannel();
  keptReader().postMessage({ bytes: new Uint8Array(pdf), isPlaced, answerOn }, [answerOn]);
  const [answer] = (await once(answers, 'message')) as [{ text: string } | { failure: string }];
  answers.close();
  if ('failure' in answer) throw new Error(`The PDF could not be read: ${answer.failure}`);
  return answer.text;
}

/** The text of a PDF, as a reader would copy it, with each run of white space made one space. */
export async function textOfPdf(pdf: ArrayBuffer | Uint8Array): Promise<string> {
  return (await read(pdf)).replace(/\s+/g, ' ');
}

interface PlacedText {
  text: string;
  /** In points, from the left and from the foot. */
  x: number;
  y: number;
}

/** The pieces of text on a PDF's first page, with where each stands. */
export async function placedTextOfPdf(pdf: ArrayBuffer | Uint8Array): Promise<PlacedText[]> {
  return JSON.parse(await read(pdf, true)) as PlacedText[];
}

// A thread of its own, since Jest can't load PDF.js, which is an ES module.
import { parentPort } from 'node:worker_threads';
import { extractText, getDocumentProxy } from 'unpdf';

async function read(bytes, isPlaced) {
  const pdf = await getDocumentProxy(bytes);
  if (!isPlaced) return (await extractText(pdf, { mergePages: true })).text;
  const { items } = await (await pdf.getPage(1)).getTextContent();
  return JSON.stringify(items.map(({ str: text, transform: [, , , , x, y] }) => ({ text, x, y })));
}

parentPort.on('message', ({ bytes, isPlaced, answerOn }) =>
  read(bytes, isPlaced).then(
    (text) => answerOn.postMessage({ text }),
    (error) => answerOn.postMessage({ failure: String(error) }),
  ),
);

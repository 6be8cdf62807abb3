// A program of its own, since Jest can't load PDF.js, which is an ES module.
import { buffer } from 'node:stream/consumers';
import { extractText } from 'unpdf';

const { text } = await extractText(new Uint8Array(await buffer(process.stdin)), { mergePages: true });
process.stdout.write(text);

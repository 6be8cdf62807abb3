export default function tearDown() {
  return globalThis.tearDownTheRun();
}

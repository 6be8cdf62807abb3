export async function milesToJob() { return () => null; }

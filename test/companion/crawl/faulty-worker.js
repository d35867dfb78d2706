// The real analysis worker, except that it dies on a page named /crash and sticks on one named /hang.
const { default: analysisWorker } = await import('../../../dist/analysis-worker.js');

export default analysisWorker.then((read) => (page) => {
  if (page.url.endsWith('/crash')) process.exit(7);
  if (page.url.endsWith('/hang')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return read(page);
});

declare module 'web-ext' {
  const webExt: {
    cmd: { run(options: Record<string, unknown>): Promise<{ registerCleanup(onExit: () => void): void }> };
  };
  export default webExt;
}

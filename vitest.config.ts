import { defineConfig } from 'vitest/config';

const installs = 'test/package/**/*.test.ts';

export default defineConfig({
  test: {
    globalSetup: 'test/support/scratch-root.ts',
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: 'main',
          include: ['test/**/*.test.ts'],
          exclude: [installs],
          testTimeout: 60_000,
          hookTimeout: 90_000,
        },
      },
      // These install the package for real, which takes minutes and the npm registry.
      { test: { name: 'package', include: [installs], testTimeout: 900_000 } },
    ],
  },
});

import { defineBackground } from 'wxt/utils/define-background';
import { startBackground } from '../extension/background/start.ts';

export default defineBackground(() => startBackground());

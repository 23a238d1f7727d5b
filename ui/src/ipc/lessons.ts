import { invoke } from '@tauri-apps/api/core';
import type { Ask } from '../shared/learn/asking';

export const lessons: Ask = (ask) => invoke('lessons', { ask });

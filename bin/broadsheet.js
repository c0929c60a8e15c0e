#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';

// On a machine with memory to spare, V8 would let the heap reach four times what is in use before collecting.
setFlagsFromString('--heap-growing-percent=25');

await import('../dist/cli/main.js');

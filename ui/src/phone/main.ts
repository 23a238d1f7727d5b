import { mount } from 'svelte';
import '../look/index.css';
import { guardAgainstDoubleClicks } from '../shared/doubleClick';
import { guardComposition } from '../shared/keyboard';
import Phone from './Phone.svelte';
import './phone.css';

guardAgainstDoubleClicks();
guardComposition();
mount(Phone, { target: document.body });

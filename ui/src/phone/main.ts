import { mount } from 'svelte';
import '../look/index.css';
import { guardAgainstDoubleClicks } from '../shared/doubleClick';
import { guardComposition } from '../shared/keyboard';
// The window loads this late. A phone has it from the start, and needs no Wi-Fi for it later.
import '../shared/share-card/ShareDialog.svelte';
import Phone from './Phone.svelte';
import './phone.css';

// `public/start.js` has judged the browser, and loads the page again while `#loading` stands.
if (!document.documentElement.hasAttribute('data-too-old')) {
  guardAgainstDoubleClicks();
  guardComposition();
  document.body.replaceChildren();
  mount(Phone, { target: document.body });
}

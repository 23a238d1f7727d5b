<script lang="ts" module>
  const PATHS = {
    back: 'M15 5l-7 7 7 7',
    forward: 'M9 5l7 7-7 7',
    up: 'M5 15l7-7 7 7',
    down: 'M5 9l7 7 7-7',
    tick: 'M4 13l5 5L20 6',
    cross: 'M6 6l12 12M18 6L6 18',
    menu: 'M4 6h16M4 12h16M4 18h16',
    plus: 'M12 5v14M5 12h14',
    lock: 'M6 11h12v9H6zM8 11V8a4 4 0 018 0v3',
    phone: 'M6 3h6a3 3 0 013 3v13a3 3 0 01-3 3H6a3 3 0 01-3-3V6a3 3 0 013-3zM3 17h12M20 4q4 5 0 10',
    pouch: 'M9 4h6l-1.5 4h-3zM10.5 8C6 11 4 15 5 18s13 3 14 0-1-7-5.5-10',
  };
</script>

<script lang="ts">
  const { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.2;
  }
</style>

export const RULES: [string, string][] = [
  [
    'The aim',
    'Gather four dice in your Row that make a Sign. Its marked dice become your points, and its Crowns go back. The most points wins.',
  ],
  [
    'Setting up',
    'Roll for who starts. That player rolls the two Oracle dice until neither is a Crown: they are the Stand. Then all 48 dice are rolled into the middle, as the Pool.',
  ],
  [
    'A turn',
    'Before your sand runs out, take one action. Then, if your four top faces make a Sign, call “Astral Sign!” Last, you may Sacrifice: give a point back to the Pool.',
  ],
  [
    'Reading the Oracle',
    'Whoever scores rolls both Oracle dice after an Omen, the Dots die after a Seal, and the Halo die after an Eclipse. With one Crown, every Row die that matches the other Oracle die returns to the Pool. With two, the reader takes a point from an opponent. Roll until there is no Crown, and that is the new Stand. An Omen that matches both parts of the Stand is Perfect, and may choose the Stand instead.',
  ],
  [
    'Blessings',
    'If your Shift or your new Stand makes a Sign of an opponent’s four dice, seen from the top or along one side, they may call it at once. They score it, take up to two of your points, and read the Oracle in their turn.',
  ],
  [
    'Penalties',
    'A wrong call, or touching dice when you may not, costs a point, or a Row die if you have none. On your own turn it also ends the turn. If your sand runs out, the player on your right returns one of your Row dice to the Pool, and your turn is over.',
  ],
  [
    'The end',
    'Once the Pool is down to 12 dice with two players, 8 with three, or 4 with more, finish the round so that all have had as many turns. Every full Row may then declare one last Sign.',
  ],
  [
    'Ties',
    'More Eclipses wins, then more Seals, then fewer dice left in the Row, and then the higher roll of the Dots die.',
  ],
];
